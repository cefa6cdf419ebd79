import { counted, formatCount } from '../../format.ts';
import type { Batch, Findings } from '../../review/batch.ts';
import type { ExpertFinding } from '../../review/spot-check.ts';
import { findingsTables } from '../../review/tables.ts';
import {
  agreementSentence,
  drawSentence,
  METHOD,
  OUTCOME_NAMES,
  outcomeSentence,
  rateSentence,
  signOffSentence,
} from '../../review/wording.ts';
import { section, type Block, type SectionWriter } from '../report.ts';
import { table } from '../tables/table.ts';

function findingsBlocks({ id, tolerance, signOffs }: Batch, findings: Findings): Block[] {
  return [
    `${OUTCOME_NAMES[findings.outcome]}. ${outcomeSentence(findings, tolerance)} ${rateSentence(findings)}`,
    agreementSentence(findings),
    ...(signOffs.length > 0 ? signOffs.map(signOffSentence) : ['Nobody has signed it.']),
    ...findingsTables(findings).map((each) => ({
      table: { ...each, id: `batch-${id}-${each.id}`, title: `Batch ${id}: ${each.title.toLowerCase()}` },
      folded: true,
    })),
  ];
}

function batchBlocks(batch: Batch): Block[] {
  const { id, marked, size, findings } = batch;
  const without =
    marked < size
      ? `It has no findings yet, with marks on ${formatCount(marked)} of its ${counted(size, 'item')}.`
      : 'Its findings are left out of this copy, which was made by someone who may still mark it.';
  return [
    { heading: `Batch ${id}` },
    drawSentence(batch),
    ...(findings ? findingsBlocks(batch, findings) : [without]),
  ];
}

function expertBlocks(findings: readonly ExpertFinding[]): Block[] {
  if (findings.length === 0) return [];
  const found = table({
    id: 'expert-spot-checks',
    title: 'What reviewers found',
    header: ['Expert', 'Judgments', 'Note'],
    rows: findings.map(({ expert, finding, note }) => [expert, finding, note]),
    notes: ['Reviewers were shown judgments and timings, without accuracy. A finding excludes nobody.'],
  });
  return [{ heading: 'Experts' }, { table: found }];
}

export const spotChecksSection: SectionWriter = ({ study }) => {
  if (!study) return null;
  const { batches, expertFindings } = study;
  return section('spot-checks', 'Spot-checks', [
    batches.length === 0 && 'No items were spot-checked.',
    batches.some(({ findings }) => findings) && METHOD,
    ...batches.flatMap(batchBlocks),
    ...expertBlocks(expertFindings),
  ]);
};
