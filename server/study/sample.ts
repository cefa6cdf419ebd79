import type { Origin } from '../../core/corpus/item.ts';
import type { Drawn } from '../../core/sampling/sample.ts';
import { checkTexts } from '../../core/study/checks.ts';
import { cleanText } from '../../core/study/clean.ts';
import { one, sql, type Db } from '../../db/sql.ts';
import { sha256 } from '../tokens.ts';
import type { Draw } from './draw.ts';

/** A sampled item, with its text as experts see it. In pair mode it is the AI item, and has a human one. */
export interface SampleRow {
  role: 'sample' | 'practice';
  item: string;
  origin: Origin;
  generator: string | null;
  domain: string | null;
  difficulty: string | null;
  question: string;
  answer: string;
  humanItem: string | null;
  humanAnswer: string | null;
}

const INSERT = `
  INSERT INTO sampled (study_id, role, item_id, partner_id, poses_as, question_no, stratum,
                       question, answer, partner_answer)
  VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`;

/** Stores a draw's texts. Both origins pass through the same cleaning; the items keep their own. */
export function storeSample(db: Db, studyId: number, { design, sample, practice }: Draw): void {
  const shownAnswer = (id: number): string =>
    cleanText(one<{ answer: string }>(db, 'SELECT answer FROM stored_items WHERE id = ?', id).answer);
  const numbers = new Map<string, number>();

  function store(role: SampleRow['role'], { item, partner, stratum }: Drawn): void {
    if (!numbers.has(item.question)) numbers.set(item.question, numbers.size + 1);
    const texts = [item.question, shownAnswer(item.id), partner && shownAnswer(partner.id)];
    sql(db, INSERT).run(
      studyId,
      role,
      item.id,
      partner?.id,
      null,
      numbers.get(item.question),
      stratum,
      ...texts,
    );
  }

  for (const drawn of sample) store('sample', drawn);
  for (const drawn of practice) store('practice', drawn);
  for (const { posesAs, question, answer, partnerAnswer } of design.attentionChecks
    ? checkTexts(design.mode)
    : []) {
    sql(db, INSERT).run(studyId, 'check', null, null, posesAs, 0, '', question, answer, partnerAnswer);
  }
}

export function sampleRows(db: Db, studyId: number): IterableIterator<SampleRow> {
  return sql<SampleRow>(
    db,
    `SELECT role, item.public_id AS item, item.origin, item.generator, item.domain, item.difficulty,
            sampled.question, sampled.answer, partner.public_id AS humanItem, partner_answer AS humanAnswer
     FROM sampled JOIN stored_items AS item ON item.id = item_id
                  LEFT JOIN stored_items AS partner ON partner.id = partner_id
     WHERE study_id = ? ORDER BY sampled.id`,
  ).iterate(studyId);
}

/** The hash that opening records: of the design's JSON, and of each sample row's JSON in order. */
export function studyHash(designJson: string, rows: Iterable<unknown>): string {
  return sha256([designJson, ...Array.from(rows, (row) => JSON.stringify(row))].map(sha256).join('\n'));
}
