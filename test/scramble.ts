import type { Db } from '../db/sql.ts';

/** Changes all that an expert must not learn: origins, ids, metadata, sides, the share of AI and the seed. */
export function scrambleSecrets(db: Db) {
  db.exec(`
    UPDATE stored_items SET
      origin = iif(origin = 'ai', 'human', 'ai'), public_id = 'other-' || hex(randomblob(id % 7 + 4)),
      generator = 'another', domain = 'elsewhere', difficulty = 'harder', extra = '{"changed":true}',
      source_file = 'other.csv', source_row = id + 1000, source_id = 'other';
    UPDATE sampled SET
      stratum = 'other', question_no = question_no + 1000, poses_as = CASE poses_as WHEN 'ai' THEN 'human' WHEN 'human' THEN 'ai' END;
    -- The same texts stand on the same sides, but each is now held to be the other's.
    UPDATE sampled SET answer = partner_answer, partner_answer = answer WHERE partner_answer IS NOT NULL;
    UPDATE trials SET partner_first = NOT partner_first
    WHERE sampled_id IN (SELECT id FROM sampled WHERE partner_answer IS NOT NULL);
    UPDATE corpora SET name = name || ' renamed';
    UPDATE studies SET hash = 'other', design = json_set(design, '$.seed', 'other', '$.aiShare', 0.25, '$.corpus', 'other');
  `);
}
