import { z } from 'zod';
import { LIMITS } from '../limits.ts';
import { optionValue } from '../localized.ts';
import { Options } from '../study/text-schemas.ts';
import { Asked, type Shown } from './kind.ts';

export const ReasonSettings = z.object({
  reason: Asked.default('optional').describe('Ask why the expert chose so.'),
  reasonOptions: Options.default([]).describe('Reasons to tick, offered beside the free text.'),
});

export const ReasonFields = z.object({
  reason: z.string().max(LIMITS.freeText).optional().describe('Free text. A skip gives its reason here.'),
  reasons: z.array(z.string()).max(30).optional().describe('The values of the ticked `reasonOptions`.'),
});

export function reasonFault(
  { reason, reasons = [] }: z.infer<typeof ReasonFields>,
  settings: z.infer<typeof ReasonSettings>,
  { skipped }: Shown,
): string | undefined {
  const offered = settings.reasonOptions.map(optionValue);
  const unknown = reasons.find((each) => !offered.includes(each));
  if (unknown !== undefined) return `"reasons" holds "${unknown}", which this study does not offer.`;
  if (new Set(reasons).size < reasons.length) return '"reasons" holds the same reason twice.';
  const written = Boolean(reason?.trim());
  if (skipped) return written ? undefined : 'A skip needs a "reason".';
  const given = written || reasons.length > 0;
  if (given && settings.reason === 'off') return 'This study asks for no "reason".';
  if (!given && settings.reason === 'required') return 'This study needs a "reason".';
  return undefined;
}
