import { sql, write, type Db } from '../../db/sql.ts';
import { giveawayWarnings } from '../audit/audit.ts';
import { logAct, type Actor } from '../log/log.ts';
import { designFileOf, type Stored } from './drafts.ts';
import { drawFor } from './draw.ts';
import { sampleRows, shownSample, storeSample, studyHash } from './sample.ts';
import { findStudy, requireState, type Study } from './studies.ts';

// draft → open ⇄ paused → closed. Asking for the state that a study has changes nothing.

function freeze(db: Db, actor: Actor, draft: Study): string[] {
  // Drawing reads the whole corpus, so it happens before the write lock is taken.
  const draw = drawFor(db, designFileOf(db, draft), draft.design.seed);
  const rows = shownSample(db, draw);
  write(db, () => {
    if (findStudy(db, draft.name).state !== 'draft') return;
    storeSample(db, draft.id, draw.design, rows);
    const design = JSON.stringify(draw.design);
    const hash = studyHash(design, sampleRows(db, draft.id));
    sql(db, `UPDATE studies SET state = 'open', design = ?, hash = ?, opened_at = ? WHERE id = ?`).run(
      design,
      hash,
      Date.now(),
      draft.id,
    );
    logAct(db, actor, 'study.open', { study: draft.name, hash });
  });
  return [...draw.warnings, ...giveawayWarnings(db, draft.name)];
}

const MOVES = {
  open: { from: ['open', 'paused'], act: 'be opened again', action: 'study.resume' },
  paused: { from: ['open', 'paused'], act: 'be paused', action: 'study.pause' },
  closed: { from: ['open', 'paused', 'closed'], act: 'be closed', action: 'study.close' },
} as const;

function move(db: Db, actor: Actor, name: string, state: keyof typeof MOVES): Stored {
  const { from, act, action } = MOVES[state];
  write(db, () => {
    const study = findStudy(db, name);
    requireState(study, from, act);
    if (study.state === state) return;
    const closedAt = state === 'closed' ? Date.now() : null;
    sql(db, 'UPDATE studies SET state = ?, closed_at = ? WHERE id = ?').run(state, closedAt, study.id);
    logAct(db, actor, action, { study: name });
  });
  return { study: findStudy(db, name), warnings: [] };
}

/** Opens a draft, which freezes its design and draws its sample, or resumes a paused study. */
export function openStudy(db: Db, actor: Actor, name: string): Stored {
  const study = findStudy(db, name);
  if (study.state !== 'draft') return move(db, actor, name, 'open');
  const warnings = freeze(db, actor, study);
  return { study: findStudy(db, name), warnings };
}

export function pauseStudy(db: Db, actor: Actor, name: string): Stored {
  return move(db, actor, name, 'paused');
}

export function closeStudy(db: Db, actor: Actor, name: string): Stored {
  return move(db, actor, name, 'closed');
}
