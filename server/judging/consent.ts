import { UserError } from '../../core/errors.ts';
import { surveyFault, type SurveyAnswers } from '../../core/study/survey.ts';
import { sql, type Db } from '../../db/sql.ts';
import { dealTo } from '../dealing/deal.ts';
import { expertById } from '../experts/experts.ts';
import { studyById } from '../study/studies.ts';
import { currentWording } from '../study/wordings.ts';
import { notOpen } from './status.ts';

// Both run inside the caller's write transaction.

/** Records consent to the wording `version` (the current one, unless given), and deals the deck, once. */
export function giveConsent(db: Db, expertId: number, version?: number): void {
  const expert = expertById(db, expertId);
  if (expert.consentedAt !== null) return;
  const study = studyById(db, expert.studyId);
  if (study.state !== 'open') throw notOpen(study);
  const current = currentWording(db, study.id).version;
  if (version !== undefined && version > current) {
    throw new UserError(`The wording has no version ${version}. Reload the page, and read it again.`);
  }
  sql(
    db,
    'UPDATE experts SET consented_at = @now, active_at = @now, consent_version = @version WHERE id = @id',
  ).run({
    id: expertId,
    now: Date.now(),
    version: version ?? current,
  });
  dealTo(db, study, expertId);
}

export function answerSurvey(db: Db, expertId: number, answers: SurveyAnswers): void {
  const expert = expertById(db, expertId);
  const study = studyById(db, expert.studyId);
  const fault = surveyFault(study.design.survey, answers);
  if (fault) throw new UserError(fault);
  if (study.state !== 'open') throw notOpen(study);
  if (expert.consentedAt === null) {
    throw new UserError('Give your consent before the survey.', { kind: 'conflict', code: 'no_consent' });
  }
  sql(db, 'UPDATE experts SET survey = ?, active_at = ? WHERE id = ?').run(
    JSON.stringify(answers),
    Date.now(),
    expertId,
  );
}
