import { z } from 'zod';
import { confidenceFault, ConfidenceFields, ConfidenceSettings } from './confidence.ts';
import { highlightFault, HighlightFields, HighlightSettings } from './highlight.ts';
import type { Shown } from './kind.ts';
import { ratingFault, RatingFields, RatingSettings } from './rating.ts';
import { reasonFault, ReasonFields, ReasonSettings } from './reason.ts';

// Each kind of question beside the choice lives in one file of this folder, and is listed here.

/** The keys of a design that say what is asked on each trial. */
export const QuestionSettings = z.object({
  ...ConfidenceSettings.shape,
  ...ReasonSettings.shape,
  ...HighlightSettings.shape,
  ...RatingSettings.shape,
});
export type QuestionSettings = z.infer<typeof QuestionSettings>;

/** The fields of a judgment that answer them. */
export const QuestionFields = z.object({
  ...ConfidenceFields.shape,
  ...ReasonFields.shape,
  ...HighlightFields.shape,
  ...RatingFields.shape,
});
export type QuestionFields = z.infer<typeof QuestionFields>;

const FAULTS = [confidenceFault, reasonFault, highlightFault, ratingFault];

/** Why `fields` do not answer what the design asks, if they do not. */
export function questionFault(
  fields: QuestionFields,
  settings: QuestionSettings,
  shown: Shown,
): string | undefined {
  for (const faultOf of FAULTS) {
    const fault = faultOf(fields, settings, shown);
    if (fault) return fault;
  }
  return undefined;
}
