import { createStore, type StoreApi } from 'zustand/vanilla';
import type { ExpertStatus } from '../../../core/judging/api.ts';
import { isBadLink, Refusal, type ExpertApi } from './api.ts';
import { createDeck, type Deck } from './deck.ts';
import { createOutbox, type Outbox } from './outbox.ts';
import { within, type DeviceStorage } from './storage.ts';

/** What is known once the server has recognised the link. */
export interface Expert {
  status: ExpertStatus;
  outbox: Outbox;
  /** Null until the expert has come as far as the trials. */
  deck: Deck | null;
}

export interface SessionState {
  expert: Expert | null;
  trouble: 'badLink' | 'offline' | null;
  shortcuts: boolean;
}

/** One visit to one link. */
export interface Session extends StoreApi<SessionState> {
  api: ExpertApi;
  storage: DeviceStorage;
  /** Asks where the expert stands, and sends what is unsent. It never rejects. */
  refresh(): Promise<void>;
  /** Takes a step, such as consenting, and moves on to wherever the server says that it leads. */
  step(request: (api: ExpertApi) => Promise<ExpertStatus>): Promise<void>;
  setShortcuts(on: boolean): void;
}

/** Whether the expert is past all that comes before the trials. A pause or a close hides that state. */
function hasReachedDeck({ state, consented, progress, study }: ExpertStatus, outbox: Outbox): boolean {
  if (state !== 'paused' && state !== 'closed') return state === 'judging' || state === 'done';
  const { unsent, late } = outbox.getState();
  const hasJudged = progress.done + unsent.length + late.size > 0;
  return consented && (hasJudged || study.survey.length + study.practice === 0);
}

export function createSession(api: ExpertApi, storage: DeviceStorage): Session {
  const store = createStore<SessionState>(() => ({
    expert: null,
    trouble: null,
    shortcuts: storage.read('shortcuts') !== false,
  }));
  const { getState: get, setState: set } = store;
  let outbox: Outbox | undefined;
  // One request for the status at a time, so that a slow reply cannot undo a later one.
  let queue = Promise.resolve();

  async function enter(status: ExpertStatus): Promise<void> {
    const own = within(storage, status.id);
    outbox ??= createOutbox(api, within(own, 'outbox'));
    void outbox.send();
    let deck = get().expert?.deck ?? null;
    if (deck && status.progress.done > outbox.getState().saved.size) {
      outbox.learn((await api.deck()).trials);
    } else if (!deck && hasReachedDeck(status, outbox)) {
      deck = createDeck((await api.deck()).trials, status.study, outbox, own);
    }
    set({ expert: { status, outbox, deck }, trouble: null });
  }

  function inTurn(request: (api: ExpertApi) => Promise<ExpertStatus>): Promise<void> {
    const turn = queue.then(() => request(api)).then(enter);
    queue = turn.catch(() => undefined);
    return turn;
  }

  const refresh = (): Promise<void> =>
    inTurn(() => api.status()).catch((error) => set({ trouble: isBadLink(error) ? 'badLink' : 'offline' }));

  return {
    ...store,
    api,
    storage,
    refresh,
    async step(request) {
      try {
        await inTurn(request);
      } catch (error) {
        // The study may have been paused, closed or reworded since this screen was drawn.
        if (error instanceof Refusal) await refresh();
        throw error;
      }
    },
    setShortcuts(on) {
      storage.write('shortcuts', on);
      set({ shortcuts: on });
    },
  };
}
