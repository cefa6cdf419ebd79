import type { Origin } from '../../core/corpus/item.ts';
import { UserError } from '../../core/errors.ts';
import type { Choice, Feedback } from '../../core/judging/api.ts';
import { choiceFault } from '../../core/judging/judgment.ts';
import { rightChoice } from '../../core/judging/right-choice.ts';
import { one, type Db } from '../../db/sql.ts';
import type { Expert } from '../experts/experts.ts';
import { notOpen, requireTakingPart } from '../judging/status.ts';
import { insertJudgment, storedRevision } from '../judging/stored-judgment.ts';
import { findTrial } from '../judging/trials.ts';
import { studyById } from '../study/studies.ts';

/** Records the first choice on a practice trial and tells the right one, inside the caller's write transaction. */
export function practiceFeedback(db: Db, expert: Expert, trialId: string, choice: Choice): Feedback {
  const trial = findTrial(db, expert, 'practice', trialId);
  const study = studyById(db, expert.studyId);
  const fault = choiceFault(choice, { mode: study.design.mode, skip: false });
  if (fault) throw new UserError(fault);
  requireTakingPart(expert);
  // A later study may sample these questions once this one has closed, so it then tells nothing more.
  if (study.state !== 'open') throw notOpen(study);
  const first = storedRevision(db, trial.id, 1);
  if (!first) insertJudgment(db, 'judgments', trial.id, { revision: 1, choice });

  const { origin, partnerFirst } = one<{ origin: Origin; partnerFirst: 0 | 1 }>(
    db,
    `SELECT origin, partner_first AS partnerFirst
     FROM trials JOIN sampled ON sampled.id = sampled_id JOIN stored_items ON stored_items.id = item_id
     WHERE trials.id = ? AND role = 'practice'`,
    trial.id,
  );
  return {
    choice: first?.choice ?? choice,
    rightChoice: rightChoice(study.design.mode, origin, partnerFirst === 1),
  };
}
