import { z } from 'zod';
import { Asked, type Shown } from './kind.ts';

export const ConfidenceSettings = z.object({
  confidence: Asked.default('optional').describe('Ask how sure the expert is, from 1 to 5.'),
});

export const ConfidenceFields = z.object({
  confidence: z.int().min(1).max(5).optional().describe('1 (guessing) to 5 (certain).'),
});

export function confidenceFault(
  { confidence }: z.infer<typeof ConfidenceFields>,
  settings: z.infer<typeof ConfidenceSettings>,
  { skipped }: Shown,
): string | undefined {
  if (confidence !== undefined && settings.confidence === 'off')
    return 'This study asks for no "confidence".';
  if (confidence === undefined && settings.confidence === 'required' && !skipped) {
    return 'This study needs a "confidence", from 1 to 5.';
  }
  return undefined;
}
