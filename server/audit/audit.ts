import { advise, openingWarnings } from '../../core/audit/advice.ts';
import { auditAnswers, auditQuestions } from '../../core/audit/audit-texts.ts';
import type { Audit, AuditItem } from '../../core/audit/audit.ts';
import { textFinding } from '../../core/audit/wording.ts';
import { cleanText } from '../../core/study/clean.ts';
import type { Design } from '../../core/study/design.ts';
import { sql, type Db } from '../../db/sql.ts';
import { findCorpus } from '../corpus/corpora.ts';
import { designFileOf } from '../study/drafts.ts';
import { drawFor, type Draw } from '../study/draw.ts';
import { sampleRows, shownSample, type SampleRow } from '../study/sample.ts';
import { findStudy } from '../study/studies.ts';
import { takeCensus } from './census.ts';

/** Of each origin. With this many, an AUC is known to about ±0.02. */
const MOST_AUDITED = 2000;
/** Opening waits for its audit, and looks only for strong giveaways. */
const MOST_AUDITED_AT_OPENING = 300;

type Subject = Pick<Audit, 'of' | 'name' | 'notice'>;

function audit(subject: Subject, all: Iterable<AuditItem>, most: number, design?: Design): Audit {
  const { chosen, ...census } = takeCensus(all, most);
  const answers = auditAnswers(chosen, design?.mode === 'pair');
  const found = { ...census, ...answers, questions: auditQuestions(chosen) };
  const finding = textFinding(answers, 'answers');
  return { ...subject, finding, ...found, advice: advise({ ...subject, ...found }, design) };
}

/** Cleaned as at a study's opening, since what that removes reaches no expert. */
function* corpusItems(db: Db, corpusId: number): Generator<AuditItem> {
  const rows = sql<AuditItem>(
    db,
    'SELECT public_id AS id, origin, domain, question, answer FROM items WHERE corpus_id = ? ORDER BY import_id, items.id',
  ).iterate(corpusId);
  for (const row of rows) yield { ...row, question: cleanText(row.question), answer: cleanText(row.answer) };
}

function* sampleItems(rows: Iterable<SampleRow>): Generator<AuditItem> {
  for (const { role, item, origin, domain, question, answer, humanItem, humanAnswer } of rows) {
    if (role !== 'sample') continue;
    yield { id: item, origin, domain, question, answer };
    if (humanItem !== null && humanAnswer !== null) {
      yield { id: humanItem, origin: 'human', domain, question, answer: humanAnswer };
    }
  }
}

/** It only reads, and takes seconds on a large corpus: a server should call it off the main thread. */
export function auditCorpus(db: Db, name: string): Audit {
  const { id, notice } = findCorpus(db, name);
  return audit({ of: 'corpus', name, notice }, corpusItems(db, id), MOST_AUDITED);
}

/** Audits the rows of a sample that is drawn and not yet stored. */
export function auditDraw({ design, corpus }: Draw, rows: Iterable<SampleRow>, most = MOST_AUDITED): Audit {
  return audit({ of: 'draft', name: design.name, notice: corpus.notice }, sampleItems(rows), most, design);
}

/** Audits a study's sample as experts see it; for a draft, the sample that opening would now draw. */
export function auditStudy(db: Db, name: string, most = MOST_AUDITED): Audit {
  const study = findStudy(db, name);
  const { notice, design } = study;
  if (study.state !== 'draft') {
    return audit({ of: 'sample', name, notice }, sampleItems(sampleRows(db, study.id)), most, design);
  }
  const draw = drawFor(db, designFileOf(db, study), design.seed);
  return auditDraw(draw, shownSample(db, draw), most);
}

/** What a coordinator should know of a newly drawn sample before inviting anyone. */
export function giveawayWarnings(db: Db, name: string): string[] {
  return openingWarnings(auditStudy(db, name, MOST_AUDITED_AT_OPENING), findStudy(db, name).design);
}
