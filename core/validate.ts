import type { z } from 'zod';
import { UserError } from './errors.ts';

const MOST_ISSUES_SHOWN = 5;

function describe(issue: z.core.$ZodIssue): string {
  return issue.path.length === 0 ? issue.message : `"${issue.path.join('.')}": ${issue.message}`;
}

/** Parses input at the edge. A refusal names `place` (a file, a line, a request) and each faulty key. */
export function validate<Schema extends z.ZodType>(
  schema: Schema,
  input: unknown,
  place: string,
): z.output<Schema> {
  const parsed = schema.safeParse(input);
  if (parsed.success) return parsed.data;
  throw new UserError(
    `${place}: ${parsed.error.issues.slice(0, MOST_ISSUES_SHOWN).map(describe).join('; ')}`,
  );
}
