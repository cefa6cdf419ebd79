import { UserError } from '../../core/errors.ts';
import { PlanRequest } from '../../core/plan/schema.ts';
import type { PlanFlags } from './commands.ts';

export function planRequest(flags: PlanFlags): PlanRequest {
  if (flags.experts === undefined || flags.deckSize === undefined || flags.items === undefined) {
    throw new UserError('Give --experts, --deck-size and --items.');
  }
  return PlanRequest.strip().parse(flags);
}
