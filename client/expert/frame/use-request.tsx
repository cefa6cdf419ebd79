import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Refusal } from '../state/api.ts';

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

  const failure = error !== null && (
    <p className="fault" role="alert">
      {error instanceof Refusal ? error.message : t('unreachable')}
    </p>
  );
  return { run, busy, failure };
}
