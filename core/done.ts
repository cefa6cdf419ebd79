import { z } from 'zod';

/** The answer to a request that has nothing else to tell. */
export const Done = z.object({ ok: z.literal(true) });
export const DONE: z.infer<typeof Done> = { ok: true };
