import { z } from 'zod';
import { StudyResults } from './study-results.ts';

/** A study's results, with what a page needs to offer other views of them. */
export const ResultsView = z.object({
  results: StudyResults,
  filters: z
    .array(z.object({ field: z.string(), values: z.array(z.string()) }))
    .describe('The fields that `where` can narrow, with the values that were judged'),
  extras: z.array(z.string()).describe("The items' extra fields, which `by` can name"),
  answers: z
    .array(z.object({ item: z.string(), answer: z.string() }))
    .describe('Of the items that the results rank'),
});
export type ResultsView = z.infer<typeof ResultsView>;
