import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import type { Deck } from '../state/deck.ts';
import { Conflict } from '../trial/conflict.tsx';
import { Thanks } from './thanks.tsx';
import { TrialList } from './trial-list.tsx';
import { TrialScreen } from './trial.tsx';

export function Judging({ deck }: { deck: Deck }): ReactNode {
  const place = useStore(deck, (state) => state.place);
  return (
    <>
      {place === 'end' && <Thanks deck={deck} />}
      {place === 'list' && <TrialList deck={deck} />}
      {typeof place === 'number' && <TrialScreen key={place} deck={deck} index={place} />}
      <Conflict deck={deck} />
    </>
  );
}
