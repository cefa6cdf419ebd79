import { lazy, type ReactNode } from 'react';
import type { ExpertState } from '../../../core/judging/api.ts';
import { useExpert, useOutbox } from '../state/context.ts';
import type { Expert } from '../state/session.ts';
import { Judging } from './judging.tsx';
import { Loading, Message } from './message.tsx';
import { PracticeScreen } from './practice.tsx';
import { Welcome } from './welcome.tsx';

const SurveyScreen = lazy(() => import('./survey.tsx'));

const judging = ({ deck }: Expert): ReactNode => (deck ? <Judging deck={deck} /> : <Loading />);

/** The screen for each state that the server may put an expert in. */
const SCREENS: Record<ExpertState, (expert: Expert) => ReactNode> = {
  waiting: () => <Message about="waiting" />,
  consent: () => <Welcome />,
  survey: () => <SurveyScreen />,
  practice: () => <PracticeScreen />,
  judging,
  done: judging,
  // Whoever has a deck goes on through a pause: the outbox keeps the judgments until it ends.
  paused: (expert) => (expert.deck ? judging(expert) : <Message about="paused" />),
  closed: () => <Message about="closed" />,
  declined: () => <Message about="declined" />,
  withdrawn: () => <Message about="withdrawn" />,
  turned_away: () => <Message about="turnedAway" />,
};

export function CurrentScreen(): ReactNode {
  const expert = useExpert();
  const { late, stall } = useOutbox();
  if (stall === 'badLink') return <Message about="badLink" />;
  return SCREENS[late.size > 0 ? 'closed' : expert.status.state](expert);
}
