// The least that an import must do: parse each line, hash it and insert it, all in one transaction, with no
// checks, no search for duplicates and no index. SQLite is set up as the store is. It prints
// the seconds that this took.
import Database from 'better-sqlite3';
import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { createInterface } from 'node:readline';
import type { Item } from '../core/corpus/item.ts';

const [file = '', store = ''] = process.argv.slice(2);
const start = performance.now();
const db = new Database(store);
db.pragma('page_size = 16384');
db.pragma('journal_mode = WAL');
db.pragma('synchronous = FULL');
db.exec('CREATE TABLE items (id, hash, origin, generator, domain, difficulty, question, answer); BEGIN');
const insert = db.prepare('INSERT INTO items VALUES (?, ?, ?, ?, ?, ?, ?, ?)');
for await (const line of createInterface({ input: createReadStream(file) })) {
  const { id, origin, generator, domain, difficulty, question, answer } = JSON.parse(line) as Item;
  const hash = createHash('sha256').update(question).update(answer).digest();
  insert.run(id, hash, origin, generator, domain, difficulty, question, answer);
}
db.exec('COMMIT');
db.close();
console.log((performance.now() - start) / 1000);
