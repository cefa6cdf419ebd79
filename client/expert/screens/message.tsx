import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Heading, Page } from '../frame/page.tsx';
import type { Texts } from '../languages/en.ts';

interface MessageProps {
  about: keyof Texts['message'];
  children?: ReactNode;
}

/** A screen on which there is little or nothing to do. */
export function Message({ about, children }: MessageProps): ReactNode {
  const { t } = useTranslation();
  const title = t(`message.${about}.title`);
  return (
    <Page key={about} title={title}>
      <Heading>{title}</Heading>
      <p className="reading">{t(`message.${about}.text`)}</p>
      {children}
    </Page>
  );
}

export function Loading(): ReactNode {
  const { t } = useTranslation();
  return (
    <p className="loading" role="status">
      {t('loading')}
    </p>
  );
}
