import {
  Consent,
  Deck,
  ExpertStatus,
  Feedback,
  Practice,
  PracticeChoice,
  Saved,
  SurveyReply,
} from '../../core/judging/api.ts';
import { JudgmentBody } from '../../core/judging/judgment.ts';
import { practiceFeedback } from '../dealing/feedback.ts';
import { route } from '../http/route.ts';
import { answerSurvey, giveConsent } from './consent.ts';
import { saveJudgment } from './save.ts';
import { expertStatus } from './status.ts';
import { deckOf, practiceOf } from './trials.ts';

export const judgingRoutes = [
  route('put', '/expert/trials/:id/judgment', {
    summary: 'Save a judgment; 409 with `revision_conflict`, `paused` or `closed` if it cannot count',
    access: 'expert',
    body: JudgmentBody,
    response: Saved,
    handle: ({ services, caller, params, body }) => saveJudgment(services, caller, params.id, body),
  }),

  route('get', '/expert', {
    summary: 'Where the expert stands, and what the study asks',
    access: 'expert',
    response: ExpertStatus,
    handle: ({ db, caller }) => expertStatus(db, caller.id),
  }),

  route('post', '/expert/consent', {
    summary: 'Agree to take part, which deals the deck',
    access: 'expert',
    body: Consent,
    response: ExpertStatus,
    async handle({ db, services, caller, body }) {
      await services.commit(() => giveConsent(db, caller.id, body.version));
      return expertStatus(db, caller.id);
    },
  }),

  route('put', '/expert/survey', {
    summary: 'Answer the background survey',
    access: 'expert',
    body: SurveyReply,
    response: ExpertStatus,
    async handle({ db, services, caller, body }) {
      await services.commit(() => answerSurvey(db, caller.id, body.answers));
      return expertStatus(db, caller.id);
    },
  }),

  route('get', '/expert/trials', {
    summary: 'The deck in order, empty before consent',
    access: 'expert',
    response: Deck,
    handle: ({ db, caller }) => deckOf(db, caller),
  }),

  route('get', '/expert/practice', {
    summary: 'The practice trials in order',
    access: 'expert',
    response: Practice,
    handle: ({ db, caller }) => practiceOf(db, caller),
  }),

  route('post', '/expert/practice/:id/feedback', {
    summary: 'Choose on a practice trial, and learn the right choice',
    access: 'expert',
    body: PracticeChoice,
    response: Feedback,
    handle: ({ db, services, caller, params, body }) =>
      services.commit(() => practiceFeedback(db, caller, params.id, body.choice)),
  }),
];
