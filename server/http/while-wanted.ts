import type { Response } from 'express';
import { UserError } from '../../core/errors.ts';

/** A signal that aborts when the caller stops waiting for `response`. */
export function whileWanted(response: Response): AbortSignal {
  const controller = new AbortController();
  const abort = (): void => controller.abort(new UserError('The request was given up.'));
  if (response.closed) abort();
  else response.once('close', abort);
  return controller.signal;
}
