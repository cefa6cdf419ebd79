import { z } from 'zod';
import { LIMITS } from '../limits.ts';
import { StudyState } from './overview.ts';
import { ExpertProgress, InvitationCount, Invitee } from './panel.ts';

// What passes between the console and the server while a study is run.

export const StudyChange = z.object({ name: z.string(), state: StudyState, warnings: z.array(z.string()) });
export type StudyChange = z.infer<typeof StudyChange>;

export const Invitees = z
  .array(Invitee)
  .min(1, 'list at least one person')
  .max(LIMITS.invitationsAtOnce, `invite at most ${LIMITS.invitationsAtOnce} at once`);

export const InvitationRequest = z
  .strictObject({ count: InvitationCount.optional(), invitees: Invitees.optional() })
  .refine(({ count, invitees }) => !count !== !invitees, 'give either "count" or "invitees"');
export type InvitationRequest = z.infer<typeof InvitationRequest>;

/** Only a coordinator is given the name and the contact. */
export const PanelMember = ExpertProgress.extend(Invitee.pick({ name: true, contact: true }).shape);
export type PanelMember = z.infer<typeof PanelMember>;
