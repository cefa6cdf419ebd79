import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { PlatformCode } from '../frame/platform-code.tsx';
import { useLoaded } from '../frame/use-loaded.ts';
import { useExpert } from '../state/context.ts';
import type { ExpertApi } from '../state/api.ts';
import { Message } from './message.tsx';

export function Closed(): ReactNode {
  const { study, progress } = useExpert().status;
  return (
    <Message about="closed">
      <PlatformCode />
      {study.debrief && progress.done > 0 && <Debrief />}
    </Message>
  );
}

const loadDebrief = (api: ExpertApi): ReturnType<ExpertApi['debrief']> => api.debrief();

/** Totals only: which trial was which stays unsaid. */
function Debrief(): ReactNode {
  const { t } = useTranslation();
  const { loaded, hasFailed } = useLoaded(loadDebrief);
  if (!loaded) return <p className="aside">{t(hasFailed ? 'message.offline.text' : 'loading')}</p>;
  if (loaded.judged === 0) return null;
  return (
    <section className="card debrief">
      <h2>{t('debrief.title')}</h2>
      <p className="figure">{t('debrief.totals', loaded)}</p>
      <p className="aside">{t('debrief.meaning')}</p>
    </section>
  );
}
