import { z } from 'zod';

export const Margin = z
  .number()
  .gt(0, 'a margin is above 0, such as 0.1 for ten points')
  .lt(0.5, 'a margin is below 0.5, such as 0.1 for ten points');

export const Threshold = z
  .number()
  .min(0, 'a threshold is a share from 0 to 1, such as 0.85')
  .max(1, 'a threshold is a share from 0 to 1, such as 0.85');

/** Whom the intervals speak for: experts like these, or only this very panel. */
export const Scope = z.enum(['experts', 'panel'], 'the scope is "experts" or "panel"');
export type Scope = z.infer<typeof Scope>;

/** What an analysis is told, beside the judgments. */
export const Settings = z.object({
  margin: Margin.default(0.1).describe('How far from 0.5 an accuracy may lie and still count as guessing'),
  threshold: Threshold.default(0.85).describe('The share of AI answers that should pass as human'),
  scope: Scope.default('experts'),
});
export type Settings = z.infer<typeof Settings>;

export const DEFAULT_SETTINGS: Settings = Settings.parse({});
