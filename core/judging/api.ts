import { z } from 'zod';
import { LIMITS } from '../limits.ts';
import { QuestionFields } from '../questions/questions.ts';
import { PageSettings } from '../study/design.ts';
import { SurveyAnswers } from '../study/survey.ts';
import { Wording } from '../study/wording.ts';

// Everything that passes between an expert's browser and the server.

export const Choice = z
  .enum(['ai', 'human', 'first', 'second', 'skip'])
  .describe(
    '`ai` or `human`; in pair mode `first` or `second`, the answer taken for AI; `skip` where allowed.',
  );
export type Choice = z.infer<typeof Choice>;

/** One revision of an expert's choice on a trial. */
export const Judgment = z.strictObject({
  revision: z
    .int()
    .min(1)
    .max(LIMITS.revisionsOfATrial)
    .describe('1, or the latest stored revision plus one.'),
  choice: Choice,
  ...QuestionFields.shape,
  ms: z
    .number()
    .min(0)
    .max(1e12)
    .optional()
    .describe('All the time spent on this trial so far, in milliseconds.'),
});
export type Judgment = z.infer<typeof Judgment>;

export const ExpertState = z.enum([
  'waiting', // The study has not been opened yet.
  'consent',
  'survey',
  'practice',
  'judging',
  'done',
  'paused',
  'closed',
]);
export type ExpertState = z.infer<typeof ExpertState>;

export const ExpertStatus = z.object({
  id: z.string().describe("The expert's pseudonym."),
  state: ExpertState,
  consented: z.boolean(),
  progress: z.object({ done: z.int(), total: z.int() }),
  study: z.object({
    ...PageSettings.shape,
    notice: z.string().nullable().describe('A caveat about the data, to be shown on every screen.'),
    wording: z.object({ version: z.int(), ...Wording.shape }),
  }),
});
export type ExpertStatus = z.infer<typeof ExpertStatus>;

export const Consent = z
  .object({ version: z.int().min(1).optional().describe('The version of the wording that was read.') })
  .default({});

const TrialText = z.object({
  id: z.string(),
  question: z.string(),
  answer: z.string().optional().describe('In single mode.'),
  answers: z.tuple([z.string(), z.string()]).optional().describe('In pair mode.'),
});
export type TrialText = z.infer<typeof TrialText>;

export const Trial = TrialText.extend({ judgment: Judgment.nullable() });
export type Trial = z.infer<typeof Trial>;

export const Deck = z.object({ trials: z.array(Trial) });
export type Deck = z.infer<typeof Deck>;

export const Saved = z.object({ judgment: Judgment });
export type Saved = z.infer<typeof Saved>;

export const SurveyReply = z.strictObject({ answers: SurveyAnswers });

export const Practice = z.object({
  trials: z.array(TrialText.extend({ choice: Choice.nullable().describe('The choice made, if any.') })),
});
export type Practice = z.infer<typeof Practice>;

export const PracticeChoice = z.strictObject({ choice: Choice });

/** The first choice on a practice trial, which stands, beside the right one. */
export const Feedback = z.object({ choice: Choice, rightChoice: Choice });
export type Feedback = z.infer<typeof Feedback>;
