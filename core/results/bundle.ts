import { z } from 'zod';
import { StudyState, Time } from '../study/overview.ts';

export const BUNDLE_FORMAT = 1;

/** `manifest.json`: what a bundle is of, and the SHA-256 of each of its other files. */
export const Manifest = z.object({
  format: z.int(),
  blindread: z.string(),
  statisticsVersion: z.int(),
  study: z.string(),
  state: StudyState,
  notice: z.string().nullable(),
  openedAt: Time.nullable(),
  closedAt: Time.nullable(),
  hash: z.string().describe('Of design.json and items.jsonl, as recorded when the study opened'),
  by: z.array(z.string()).describe('The further fields that the results are broken down by'),
  files: z.record(z.string(), z.string()),
});
export type Manifest = z.infer<typeof Manifest>;
