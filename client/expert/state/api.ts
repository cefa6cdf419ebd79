import type {
  Choice,
  Deck,
  ExpertStatus,
  Feedback,
  Judgment,
  Practice,
  Saved,
} from '../../../core/judging/api.ts';
import type { SurveyAnswers } from '../../../core/study/survey.ts';

/** All that the expert's pages ask of a server. A call fails with a `Refusal`, or else is worth retrying. */
export interface ExpertApi {
  status(): Promise<ExpertStatus>;
  consent(version: number): Promise<ExpertStatus>;
  survey(answers: SurveyAnswers): Promise<ExpertStatus>;
  practice(): Promise<Practice>;
  feedback(trialId: string, choice: Choice): Promise<Feedback>;
  deck(): Promise<Deck>;
  save(trialId: string, judgment: Judgment): Promise<Saved>;
}

interface ErrorBody {
  code: string;
  message: string;
  /** On a conflict, what the server has stored. */
  judgment?: Judgment | null;
}

/** The server understood a request and said no. */
export class Refusal extends Error {
  constructor(
    readonly status: number,
    readonly body: ErrorBody,
  ) {
    super(body.message);
  }
}

export function isBadLink(error: unknown): boolean {
  return error instanceof Refusal && error.status === 401;
}

const TIMEOUT_MS = 15_000;
/** A deck is the one large download, and may come over a slow line. */
const DECK_TIMEOUT_MS = 120_000;
const TRY_AGAIN_STATUSES = [408, 429];

/** The server that sent this page. Its addresses are relative, so it may sit below any path. */
export function httpApi(token: string): ExpertApi {
  async function request<Reply>(
    method: string,
    path: string,
    body?: object,
    timeout = TIMEOUT_MS,
  ): Promise<Reply> {
    const response = await fetch(`api/v1/expert${path}`, {
      method,
      headers: { Authorization: `Bearer ${token}`, ...(body && { 'Content-Type': 'application/json' }) },
      body: body && JSON.stringify(body),
      cache: 'no-store',
      signal: AbortSignal.timeout(timeout),
    });
    // A page from a proxy or a hotel's sign-in portal fails here, whatever its status, and so is retried.
    const reply = (await response.json()) as Reply & { error?: ErrorBody };
    if (response.ok) return reply;
    if (reply.error?.code && response.status < 500 && !TRY_AGAIN_STATUSES.includes(response.status)) {
      throw new Refusal(response.status, reply.error);
    }
    throw new Error(`The server answered ${response.status}.`);
  }

  return {
    status: () => request('GET', ''),
    consent: (version) => request('POST', '/consent', { version }),
    survey: (answers) => request('PUT', '/survey', { answers }),
    practice: () => request('GET', '/practice'),
    feedback: (id, choice) => request('POST', `/practice/${encodeURIComponent(id)}/feedback`, { choice }),
    deck: () => request('GET', '/trials', undefined, DECK_TIMEOUT_MS),
    save: (id, judgment) => request('PUT', `/trials/${encodeURIComponent(id)}/judgment`, judgment),
  };
}
