import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Heading, Page } from '../frame/page.tsx';
import { useOutbox } from '../state/context.ts';
import type { Deck } from '../state/deck.ts';
import { latestJudgment } from '../state/outbox.ts';

/** The trials that have been judged, for going back to any of them. Those ahead stay unseen. */
export function TrialList({ deck }: { deck: Deck }): ReactNode {
  const { t } = useTranslation();
  const outbox = useOutbox();
  const unsent = new Set(outbox.unsent.map(({ trialId }) => trialId));
  const open = deck.firstOpen();
  const rows = deck.trials.flatMap((trial, index) => {
    const judgment = latestJudgment(outbox, trial.id);
    return judgment ? [{ ...trial, index, choice: judgment.choice }] : [];
  });

  return (
    <Page title={t('list.title')}>
      <Heading>{t('list.title')}</Heading>
      <p className="aside">{t(rows.length > 0 ? 'list.hint' : 'list.empty')}</p>
      <button className="primary" onClick={() => deck.go(open)}>
        {open === 'end' ? t('finish') : t('list.resume', { number: open + 1 })}
      </button>
      <ol className="trial-list">
        {rows.map(({ id, index, question, choice }) => (
          <li key={id}>
            <button onClick={() => deck.go(index)}>
              <span className="number">{index + 1}</span>
              <span className="excerpt" dir="auto" translate="no">
                {question}
              </span>
              <span className="chosen">
                {t(`choice.${choice}`)} {unsent.has(id) && <em>{t('list.unsent')}</em>}
              </span>
            </button>
          </li>
        ))}
      </ol>
    </Page>
  );
}
