import { useEffect, useState } from 'react';
import type { ExpertApi } from '../state/api.ts';
import { useSession } from '../state/context.ts';

const RETRY_MS = 3000;

/** Fetches what a screen needs, and keeps trying. `load` must be the same function at every render. */
export function useLoaded<Loaded>(load: (api: ExpertApi) => Promise<Loaded>): {
  loaded: Loaded | undefined;
  hasFailed: boolean;
} {
  const session = useSession();
  const [loaded, setLoaded] = useState<Loaded>();
  const [failures, setFailures] = useState(0);

  useEffect(() => {
    // The failure may mean that the expert belongs on another screen by now.
    const fail = (): void => void session.refresh().then(() => setFailures(failures + 1));
    const timer = setTimeout(() => void load(session.api).then(setLoaded, fail), failures > 0 ? RETRY_MS : 0);
    return () => clearTimeout(timer);
  }, [session, load, failures]);

  return { loaded, hasFailed: failures > 0 };
}
