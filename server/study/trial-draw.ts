import type { DesignFile } from '../../core/study/design.ts';
import type { Db } from '../../db/sql.ts';
import { drawFor, type Draw } from './draw.ts';
import { studyNamed } from './studies.ts';

/** The draw of a design that may not be stored yet. Without a seed of its own or a draft's, it is one like it. */
export function trialDraw(db: Db, file: DesignFile): Draw {
  const stored = studyNamed(db, file.name);
  return drawFor(db, file, file.seed ?? stored?.design.seed ?? 'not yet drawn');
}
