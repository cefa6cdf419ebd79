import type { PanelMember } from '../../core/study/requests.ts';
import { sql, type Db } from '../../db/sql.ts';
import type { Study } from '../study/studies.ts';
import { panelProgress } from './progress.ts';

/** Each expert's progress, with the name and the contact that they were invited under. For coordinators only. */
export function namedPanel(db: Db, study: Study): PanelMember[] {
  const people = sql<{ id: string; name: string | null; contact: string | null }>(
    db,
    'SELECT pseudonym AS id, name, contact FROM experts WHERE study_id = ?',
  ).all(study.id);
  const byId = new Map(people.map((person) => [person.id, person]));
  return panelProgress(db, study).map((progress) => {
    const person = byId.get(progress.id);
    return { ...progress, name: person?.name ?? undefined, contact: person?.contact ?? undefined };
  });
}
