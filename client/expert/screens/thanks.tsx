import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Heading, Page } from '../frame/page.tsx';
import { PlatformCode } from '../frame/platform-code.tsx';
import { useExpert, useOutbox } from '../state/context.ts';
import type { Deck } from '../state/deck.ts';
import { WordingText } from '../text/texts.tsx';

/** The end of the deck. It thanks nobody until the server has every judgment. */
export function Thanks({ deck }: { deck: Deck }): ReactNode {
  const { t } = useTranslation();
  const { study, progress } = useExpert().status;
  // The status that counts the last judgment also brings the completion code.
  const isSaved = useOutbox().unsent.length === 0 && progress.done === progress.total;
  const title = t(isSaved ? 'thanks.title' : 'thanks.sendingTitle');

  return (
    <Page key={String(isSaved)} title={title}>
      <Heading>{title}</Heading>
      {isSaved ? (
        <>
          <p className="all-saved">{t('thanks.saved', { count: deck.trials.length })}</p>
          <WordingText text={study.wording.closing} />
          <PlatformCode />
        </>
      ) : (
        <p className="reading">{t('thanks.sending')}</p>
      )}
      <p className="aside">{t(study.debrief ? 'thanks.changeAndDebrief' : 'thanks.change')}</p>
      <button onClick={() => deck.go('list')}>{t('thanks.review')}</button>
    </Page>
  );
}
