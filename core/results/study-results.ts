import { z } from 'zod';
import type { Origin } from '../corpus/item.ts';
import { QuestionSummaries, summarizeQuestions } from '../questions/questions.ts';
import { analyze } from '../stats/analyze.ts';
import { Figure } from '../stats/figure.ts';
import { observedShare } from '../stats/observations.ts';
import { PairResults, SingleResults } from '../stats/results.ts';
import type { Design } from '../study/design.ts';
import { surveyField } from '../study/survey.ts';
import type { RowDetails, StudyRow } from './row.ts';

const Skipped = z.object({
  skips: z.int(),
  share: Figure.describe('Of the trials that were judged or skipped'),
});

/** What only a study can add to the analysis of its rows. Each part is there only where it applies. */
const StudyDetails = z.object({
  notice: z.string().optional().describe('A caveat about the data, to be shown first'),
  ...QuestionSummaries.shape,
  skips: z
    .object({ all: Skipped, ai: Skipped.optional(), human: Skipped.optional() })
    .optional()
    .describe('In single mode also by origin'),
  sides: z
    .object({ firstPicked: Figure, preferred: z.enum(['first', 'second']).nullable() })
    .optional()
    .describe(
      'In pair mode: how often the first answer was taken for AI, and any side that was shown to be preferred',
    ),
});
type StudyDetails = z.infer<typeof StudyDetails>;

export const StudyResults = z.discriminatedUnion('mode', [
  SingleResults.extend(StudyDetails.shape),
  PairResults.extend(StudyDetails.shape),
]);
export type StudyResults = z.infer<typeof StudyResults>;

/** All that a study's results are computed from, so that a bundle can compute them again. */
export interface Evidence {
  design: Design;
  closed: boolean;
  notice: string | null;
  judgments: readonly StudyRow[];
  skips: readonly RowDetails[];
}

function summarizeSkips(
  judged: readonly RowDetails[],
  skipped: readonly RowDetails[],
  design: Design,
): StudyDetails['skips'] {
  if (!design.skip) return undefined;
  const isSkip = new Set(skipped);
  const among = (origin?: Origin): z.infer<typeof Skipped> => {
    const trials = [...judged, ...skipped].filter((row) => !origin || row.origin === origin);
    return {
      skips: trials.filter((row) => isSkip.has(row)).length,
      share: observedShare(trials, design.scope, (row) => isSkip.has(row)),
    };
  };
  return design.mode === 'pair' ? { all: among() } : { all: among(), ai: among('ai'), human: among('human') };
}

function summarizeSides(rows: readonly StudyRow[], { mode, scope }: Design): StudyDetails['sides'] {
  if (mode !== 'pair') return undefined;
  const firstPicked = observedShare(
    rows,
    scope,
    ({ picked, aiSide }) => (picked === 'ai') === (aiSide === 'first'),
  );
  const preferred = (firstPicked.low ?? 0) > 0.5 ? 'first' : (firstPicked.high ?? 1) < 0.5 ? 'second' : null;
  return { firstPicked, preferred };
}

/** The analysis of a study's rows, broken down by its survey's choices and the fields in `by` too. */
export function resultsFrom(
  { design, closed, notice, judgments, skips }: Evidence,
  by: readonly string[] = [],
): StudyResults {
  const { mode, margin, threshold, scope } = design;
  const surveyed = design.survey.filter(({ choices }) => choices).map(surveyField);
  const study = { closed, hasAttentionChecks: design.attentionChecks > 0 };
  const results = analyze(judgments, {
    mode,
    margin,
    threshold,
    scope,
    study,
    by: [...new Set([...surveyed, ...by])],
  });
  const isKept = ({ excluded }: RowDetails): boolean => !excluded;
  const kept = judgments.filter(isKept);
  const details: StudyDetails = {
    notice: notice ?? undefined,
    ...summarizeQuestions(kept, design),
    skips: summarizeSkips(kept, skips.filter(isKept), design),
    sides: summarizeSides(kept, design),
  };
  return {
    ...results,
    ...Object.fromEntries(Object.entries(details).filter(([, part]) => part !== undefined)),
  };
}
