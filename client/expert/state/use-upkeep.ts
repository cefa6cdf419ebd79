import { useEffect } from 'react';
import { useStore } from 'zustand';
import type { Session } from './session.ts';

const POLL_MS = 5000;

/** Keeps a session in step with the server, and guards what is unsent when the page goes away. */
export function useUpkeep(session: Session): void {
  const isWaiting = useStore(
    session,
    ({ expert, trouble }) =>
      trouble === 'offline' || expert?.status.state === 'paused' || expert?.status.state === 'waiting',
  );

  useEffect(() => {
    const listening = new AbortController();
    const options = { signal: listening.signal };
    const refresh = (): void => void (document.hidden || session.refresh());
    const guard = (event: Event): void => {
      const { expert } = session.getState();
      expert?.deck?.flush();
      if (expert?.outbox.getState().unsent.some(({ fragile }) => fragile)) event.preventDefault();
    };
    addEventListener('online', refresh, options);
    addEventListener('beforeunload', guard, options);
    document.addEventListener('visibilitychange', refresh, options);
    void session.refresh();
    return () => listening.abort();
  }, [session]);

  useEffect(() => {
    if (!isWaiting) return;
    let timer: ReturnType<typeof setTimeout> | undefined;
    let stopped = false;
    const poll = (): void => {
      if (!stopped) timer = setTimeout(() => void session.refresh().then(poll), POLL_MS);
    };
    poll();
    return () => {
      stopped = true;
      clearTimeout(timer);
    };
  }, [session, isWaiting]);
}
