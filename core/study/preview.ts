import { z } from 'zod';
import { Choice, ExpertStatus, Trial } from '../judging/api.ts';

/** All that the expert's pages need to play a design through, with nothing stored. */
export const Preview = z.object({
  study: ExpertStatus.shape.study,
  practice: z.array(Trial.extend({ rightChoice: Choice })),
  trials: z.array(Trial),
});
export type Preview = z.infer<typeof Preview>;
