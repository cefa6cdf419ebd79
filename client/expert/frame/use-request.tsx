import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { NotNow, Refusal } from '../state/api.ts';

/** The refusals that an expert can meet without doing anything wrong. Any other is shown in the server's words. */
const TRANSLATED = ['already_joined', 'revoked', 'paused', 'closed'] as const;

interface Request {
  /** Starts `request`, unless one is under way. */
  run: (request: () => Promise<unknown>) => void;
  busy: boolean;
  /** Why the last one failed, ready to be shown. */
  failure: ReactNode;
}

/** For the few steps that must wait for the server. */
export function useRequest(): Request {
  const { t } = useTranslation();
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState<unknown>(null);

  function run(request: () => Promise<unknown>): void {
    if (busy) return;
    setBusy(true);
    setError(null);
    void request()
      .catch(setError)
      .finally(() => setBusy(false));
  }

  function explain(cause: unknown): string {
    if (!(cause instanceof Refusal)) return t(cause instanceof NotNow ? 'notNow' : 'unreachable');
    const code = TRANSLATED.find((each) => each === cause.body.code);
    return code ? t(`refusal.${code}`) : cause.message;
  }

  const failure = error !== null && (
    <p className="fault" role="alert">
      {explain(error)}
    </p>
  );
  return { run, busy, failure };
}
