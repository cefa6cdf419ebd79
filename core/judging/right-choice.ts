import type { Origin } from '../corpus/item.ts';
import type { Mode } from '../study/design.ts';
import type { Choice } from './api.ts';

/** The choice that is right for a trial whose item has `origin`. In pair mode that item is the AI's. */
export function rightChoice(mode: Mode, origin: Origin, partnerFirst: boolean): Choice {
  if (mode === 'single') return origin;
  return partnerFirst ? 'second' : 'first';
}
