import { createStore, type StoreApi } from 'zustand/vanilla';
import type { Trial, TrialText } from '../../../core/judging/api.ts';
import type { QuestionSettings } from '../../../core/questions/questions.ts';
import { completed } from '../questions/questions.ts';
import { saysTheSame, type Draft } from './draft.ts';
import { latestJudgment, type Outbox } from './outbox.ts';
import { Stopwatch } from './stopwatch.ts';
import { within, type DeviceStorage } from './storage.ts';

/** The index of a trial, the list of trials, or the page after the last. */
export type Place = number | 'list' | 'end';

export interface DeckState {
  place: Place;
  /** By trial, what has been entered but is not in the outbox: it is incomplete, or still being typed. */
  drafts: ReadonlyMap<string, Draft>;
}

export interface Deck extends StoreApi<DeckState> {
  trials: readonly TrialText[];
  /** Changes what is entered on a trial. It is on the device at once, and sent once it is complete. */
  edit(trial: TrialText, change: Draft): void;
  /** Hands every complete draft to the outbox now. */
  flush(): void;
  /** The first trial that still needs the expert, or else the end. */
  firstOpen(): number | 'end';
  go(place: Place): void;
  /** Says which trial the expert can see, if any: only that time counts. */
  watch(trialId: string | null): void;
}

/** Where this device left off. It holds only while no trial has been judged elsewhere. */
interface Bookmark {
  index: number;
  judged: number;
  ms: number;
}

interface StoredDraft {
  draft: Draft;
  /** The revision that was being changed. A later one, from elsewhere, outdates the draft. */
  base: number;
}

/** A choice is sent at once. Other changes wait for this pause, so that a word is not a revision a letter. */
const PAUSE_MS = 1000;

/** Takes off the device what was entered and never sent. */
export function forgetDrafts(storage: DeviceStorage): void {
  const drafts = within(storage, 'draft');
  for (const key of drafts.keys()) drafts.remove(key);
}

export function createDeck(
  trials: readonly Trial[],
  settings: QuestionSettings,
  outbox: Outbox,
  storage: DeviceStorage,
): Deck {
  const storedDrafts = within(storage, 'draft');
  const stopwatch = new Stopwatch();
  const store = createStore<DeckState>(() => ({ place: 0, drafts: new Map() }));
  const { getState: get, setState: set } = store;
  let pause: ReturnType<typeof setTimeout> | undefined;

  const judgmentOn = (id: string): ReturnType<typeof latestJudgment> => latestJudgment(outbox.getState(), id);
  const revisionOf = (id: string): number => judgmentOn(id)?.revision ?? 0;
  const countJudged = (): number => trials.filter(({ id }) => judgmentOn(id)).length;

  function setDraft(id: string, draft: Draft | null): void {
    const drafts = new Map(get().drafts);
    if (draft) {
      drafts.set(id, draft);
      storedDrafts.write(id, { draft, base: revisionOf(id) } satisfies StoredDraft);
    } else {
      drafts.delete(id);
      storedDrafts.remove(id);
    }
    set({ drafts });
  }

  function bookmark(): void {
    const { place } = get();
    const trial = typeof place === 'number' && trials[place];
    if (!trial) return storage.remove('place');
    storage.write('place', {
      index: place,
      judged: countJudged(),
      ms: stopwatch.read(trial.id),
    } satisfies Bookmark);
  }

  function flush(): void {
    clearTimeout(pause);
    for (const trial of trials) {
      const draft = get().drafts.get(trial.id);
      const fields = draft && completed(draft, trial, settings);
      if (!fields) continue;
      if (!saysTheSame(fields, judgmentOn(trial.id))) {
        outbox.add(trial.id, { ...fields, ms: stopwatch.read(trial.id) });
      }
      setDraft(trial.id, null);
    }
    bookmark();
  }

  function firstOpen(): number | 'end' {
    const index = trials.findIndex(({ id }) => !judgmentOn(id) || get().drafts.has(id));
    return index === -1 ? 'end' : index;
  }

  function resume(): void {
    outbox.learn(trials);
    for (const { id } of trials) {
      stopwatch.atLeast(id, judgmentOn(id)?.ms ?? 0);
      const stored = storedDrafts.read(id) as StoredDraft | undefined;
      if (stored) setDraft(id, stored.base === revisionOf(id) ? stored.draft : null);
    }
    const mark = storage.read('place') as Bookmark | undefined;
    const marked = mark?.judged === countJudged() && trials[mark.index];
    if (marked) stopwatch.atLeast(marked.id, mark.ms);
    flush();
    set({ place: marked ? mark.index : firstOpen() });
    bookmark();
  }

  resume();
  return {
    ...store,
    trials,
    flush,
    firstOpen,
    edit({ id }, change) {
      setDraft(id, { ...(get().drafts.get(id) ?? judgmentOn(id)), ...change });
      clearTimeout(pause);
      if (change.choice) flush();
      else pause = setTimeout(flush, PAUSE_MS);
    },
    go(place) {
      flush();
      set({ place: place === 'end' ? firstOpen() : place });
      bookmark();
    },
    watch(trialId) {
      stopwatch.switchTo(trialId);
      if (trialId === null) flush();
    },
  };
}
