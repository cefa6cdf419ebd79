import { readdirSync, readFileSync } from 'node:fs';
import { packagePath } from './package-root.ts';
import { write, type Db } from './sql.ts';

const FOLDER = packagePath('db', 'migrations');
const FILES = readdirSync(FOLDER)
  .filter((file) => /^\d{3}-.*\.sql$/.test(file))
  .sort();

const misnumbered = FILES.find((file, index) => Number.parseInt(file, 10) !== index + 1);
if (misnumbered)
  throw new Error(`Migrations are numbered from 001, with no gap or repeat: rename ${misnumbered}.`);

/** The format that this version writes: the number of its last migration. */
export const LATEST_FORMAT = FILES.length;

export function formatOf(db: Db): number {
  return db.pragma('user_version', { simple: true }) as number;
}

/** Applies the missing migrations, all or none. */
export function migrate(db: Db): void {
  write(db, () => {
    // Read inside the transaction, since another process may have migrated meanwhile.
    for (const file of FILES.slice(formatOf(db))) {
      db.exec(readFileSync(`${FOLDER}/${file}`, 'utf8'));
      db.pragma(`user_version = ${Number.parseInt(file, 10)}`);
    }
  });
}
