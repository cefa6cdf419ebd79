import { plannedPanel } from '../../core/study/design.ts';
import { isoTime, type Coverage, type StudyListing, type StudyOverview } from '../../core/study/overview.ts';
import { one, sql, type Db } from '../../db/sql.ts';
import { designFileOf } from './drafts.ts';
import { allStudies, type Study } from './studies.ts';
import { wordingHistory } from './wordings.ts';

function listing(db: Db, { id, name, state, notice, design, createdAt }: Study): StudyListing {
  const { judged, ...experts } = one<Record<'invited' | 'started' | 'finished' | 'judged', number>>(
    db,
    `SELECT count(*) AS invited, count(consented_at) AS started,
            count(*) FILTER (WHERE total > 0 AND done = total) AS finished, coalesce(sum(done), 0) AS judged
     FROM experts WHERE study_id = ?`,
    id,
  );
  return {
    name,
    corpus: design.corpus,
    state,
    notice,
    createdAt: isoTime(createdAt),
    experts: { planned: plannedPanel(design), ...experts },
    judged,
  };
}

const PANEL_OF_DOMAIN = `
  FROM experts WHERE study_id = @id AND left_as IS NULL AND (revoked_at IS NULL OR done = total AND total > 0)
  AND id NOT IN excluded_experts AND (domains IS NULL OR counted.domain IN (SELECT value FROM json_each(domains)))`;

function coverage(db: Db, { id, design }: Study): Coverage[] {
  return sql<Coverage>(
    db,
    `WITH counted AS MATERIALIZED (
       SELECT domain, (SELECT count(*) FROM trials JOIN judgments ON trial_id = trials.id
                                                                 AND judgments.revision = trials.revision
                       WHERE sampled_id = sampled.id AND choice <> 'skip'
                         AND expert_id NOT IN excluded_experts) AS judgments
       FROM sampled JOIN stored_items ON stored_items.id = item_id
       WHERE study_id = @id AND role = 'sample' AND sampled.id NOT IN excluded_sampled)
     SELECT domain, count(*) AS items, count(*) * @target AS planned, sum(judgments) AS judgments,
            sum(judgments >= @target) AS complete, sum(judgments = 0) AS unjudged,
            (SELECT count(*) ${PANEL_OF_DOMAIN}) AS experts,
            (SELECT count(*) ${PANEL_OF_DOMAIN} AND total > 0 AND done = total) AS finished
     FROM counted GROUP BY domain ORDER BY domain`,
  ).all({ id, target: design.judgmentsPerItem });
}

export function listStudies(db: Db): StudyListing[] {
  return allStudies(db).map((study) => listing(db, study));
}

export function studyOverview(db: Db, study: Study): StudyOverview {
  return {
    ...listing(db, study),
    openedAt: isoTime(study.openedAt),
    closedAt: isoTime(study.closedAt),
    hash: study.hash,
    designFile: designFileOf(db, study),
    design: study.design,
    wordings: wordingHistory(db, study.id),
    coverage: coverage(db, study),
  };
}
