import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Heading, Page } from '../frame/page.tsx';
import { useOutbox, useStudy } from '../state/context.ts';
import type { Deck } from '../state/deck.ts';
import { WordingText } from '../text/texts.tsx';

/** The end of the deck. It thanks nobody until the server has every judgment. */
export function Thanks({ deck }: { deck: Deck }): ReactNode {
  const { t } = useTranslation();
  const { wording } = useStudy();
  const isSaved = useOutbox().unsent.length === 0;
  const title = t(isSaved ? 'thanks.title' : 'thanks.sendingTitle');

  return (
    <Page key={String(isSaved)} title={title}>
      <Heading>{title}</Heading>
      {isSaved ? (
        <>
          <p className="all-saved">{t('thanks.saved', { count: deck.trials.length })}</p>
          <WordingText text={wording.closing} />
        </>
      ) : (
        <p className="reading">{t('thanks.sending')}</p>
      )}
      <p className="aside">{t('thanks.change')}</p>
      <button onClick={() => deck.go('list')}>{t('thanks.review')}</button>
    </Page>
  );
}
