import { z } from 'zod';
import { Design, DesignFile } from './design.ts';
import { Wording } from './wording.ts';

export const StudyState = z.enum(['draft', 'open', 'paused', 'closed']);
export type StudyState = z.infer<typeof StudyState>;

export const Time = z.iso.datetime();

/** A stored time as it is shown in JSON. */
export function isoTime<Stored extends number | null>(ms: Stored): Stored extends number ? string : null;
export function isoTime(ms: number | null): string | null {
  return ms === null ? null : new Date(ms).toISOString();
}

export const WordingVersion = z.object({ version: z.int(), at: Time, ...Wording.shape });
export type WordingVersion = z.infer<typeof WordingVersion>;

export const StudyListing = z.object({
  name: z.string(),
  corpus: z.string(),
  state: StudyState,
  notice: z.string().nullable(),
  createdAt: Time,
  experts: z.object({ planned: z.int(), invited: z.int(), started: z.int(), finished: z.int() }),
  judged: z.int().describe('Trials with a judgment, checks and skips included'),
});
export type StudyListing = z.infer<typeof StudyListing>;

export const Coverage = z.object({
  domain: z.string().nullable(),
  items: z.int(),
  planned: z.int().describe('The judgments that these items should get'),
  judgments: z.int().describe('The judgments that they have, from experts who are not excluded'),
  complete: z.int().describe('Items that have all their planned judgments'),
  unjudged: z.int().describe('Items that have none'),
  experts: z.int().describe('Those invited who can be dealt this domain, and have not left'),
  finished: z.int().describe('Those of them who have finished'),
});
export type Coverage = z.infer<typeof Coverage>;

/** A study's design and progress. It shows no outcome, so it is safe to watch while experts judge. */
export const StudyOverview = StudyListing.extend({
  openedAt: Time.nullable(),
  closedAt: Time.nullable(),
  hash: z.string().nullable().describe('Of the design and the sample, from the opening on'),
  designFile: DesignFile,
  design: Design,
  wordings: z.array(WordingVersion),
  coverage: z.array(Coverage).describe('By domain'),
});
export type StudyOverview = z.infer<typeof StudyOverview>;
