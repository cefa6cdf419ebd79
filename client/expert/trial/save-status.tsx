import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useTrialNumbers } from '../frame/trial-numbers.ts';
import { useOutbox } from '../state/context.ts';

interface SaveStatusProps {
  trialId: string;
  /** How far the trial's draft is, if it has one. */
  editing: 'complete' | 'incomplete' | undefined;
}

/** Says "Saved" only of what the server has confirmed. */
export function SaveStatus({ trialId, editing }: SaveStatusProps): ReactNode {
  const { t } = useTranslation();
  const { unsent, stall, holds, saved } = useOutbox();
  const name = useTrialNumbers();
  const trialIds = new Set(unsent.map((entry) => entry.trialId));

  if (trialIds.size > 1 || (trialIds.size > 0 && (stall || holds.size > 0))) {
    return <span className="unsent">{t('outbox.unsent', { trials: name(trialIds) })}</span>;
  }
  if (trialIds.size > 0 || editing === 'complete') return t('outbox.saving');
  if (editing) return t('outbox.incomplete');
  return saved.has(trialId) && <span className="saved">{t('outbox.saved')}</span>;
}
