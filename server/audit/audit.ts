import { advise, openingWarnings } from '../../core/audit/advice.ts';
import { auditAnswers, auditQuestions } from '../../core/audit/audit-texts.ts';
import type { Audit } from '../../core/audit/audit.ts';
import { textFinding } from '../../core/audit/wording.ts';
import type { Design } from '../../core/study/design.ts';
import type { Db } from '../../db/sql.ts';
import { findCorpus } from '../corpus/corpora.ts';
import { designFileOf } from '../study/drafts.ts';
import { drawFor, type Draw } from '../study/draw.ts';
import { sampleRows, shownSample, type SampleRow } from '../study/sample.ts';
import { findStudy } from '../study/studies.ts';
import { takeCensus, type Glimpse } from './census.ts';
import { corpusGlimpses, sampleGlimpses } from './glimpses.ts';

/** Of each origin. With this many, an AUC is known to about ±0.02. */
const MOST_AUDITED = 2000;
/** Opening waits for its audit, and looks only for strong giveaways. */
const MOST_AUDITED_AT_OPENING = 300;

type Subject = Pick<Audit, 'of' | 'name' | 'notice'>;

function audit(subject: Subject, all: readonly Glimpse[], most: number, design?: Design): Audit {
  const { chosen, ...census } = takeCensus(all, most);
  const answers = auditAnswers(chosen, design?.mode === 'pair');
  const found = { ...census, ...answers, questions: auditQuestions(chosen) };
  const finding = textFinding(answers, 'answers');
  return { ...subject, finding, ...found, advice: advise({ ...subject, ...found }, design) };
}

/** It only reads, and takes seconds on a large corpus: a server should call it off the main thread. */
export function auditCorpus(db: Db, name: string): Audit {
  // In one transaction, so that an item that was glimpsed is still there to be read.
  return db.transaction(() => {
    const { id, notice } = findCorpus(db, name);
    return audit({ of: 'corpus', name, notice }, corpusGlimpses(db, id), MOST_AUDITED);
  })();
}

/** Audits the rows of a sample that is drawn and not yet stored. */
export function auditDraw({ design, corpus }: Draw, rows: Iterable<SampleRow>, most = MOST_AUDITED): Audit {
  return audit({ of: 'draft', name: design.name, notice: corpus.notice }, sampleGlimpses(rows), most, design);
}

/** Audits a study's sample as experts see it; for a draft, the sample that opening would now draw. */
export function auditStudy(db: Db, name: string, most = MOST_AUDITED): Audit {
  const study = findStudy(db, name);
  const { notice, design } = study;
  if (study.state !== 'draft') {
    return audit({ of: 'sample', name, notice }, sampleGlimpses(sampleRows(db, study.id)), most, design);
  }
  const draw = drawFor(db, designFileOf(db, study), design.seed);
  return auditDraw(draw, shownSample(db, draw), most);
}

/** What a coordinator should know of a newly drawn sample before inviting anyone. */
export function giveawayWarnings(db: Db, name: string): string[] {
  return openingWarnings(auditStudy(db, name, MOST_AUDITED_AT_OPENING), findStudy(db, name).design);
}
