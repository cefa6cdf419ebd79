import { useEffect, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Choice, Feedback, Practice, TrialText } from '../../../core/judging/api.ts';
import { Heading, Page } from '../frame/page.tsx';
import { useRequest } from '../frame/use-request.tsx';
import { useSession, useStudy } from '../state/context.ts';
import { Bar } from '../trial/bar.tsx';
import { Choices } from '../trial/choices.tsx';
import { Help } from '../trial/help.tsx';
import { Reading } from '../trial/reading.tsx';
import { Loading, Message } from './message.tsx';

const RETRY_MS = 3000;

export function PracticeScreen(): ReactNode {
  const session = useSession();
  const [trials, setTrials] = useState<Practice['trials']>();
  const [failures, setFailures] = useState(0);
  const [index, setIndex] = useState(0);

  useEffect(() => {
    const load = async (): Promise<void> => {
      const practice = await session.api.practice();
      const firstOpen = practice.trials.findIndex(({ choice }) => choice === null);
      setIndex(Math.max(firstOpen, 0));
      setTrials(practice.trials);
    };
    const fail = (): void => void session.refresh().then(() => setFailures(failures + 1));
    const timer = setTimeout(() => void load().catch(fail), failures > 0 ? RETRY_MS : 0);
    return () => clearTimeout(timer);
  }, [session, failures]);

  const trial = trials?.[index];
  if (!trial) return failures > 0 ? <Message about="offline" /> : <Loading />;
  return (
    <PracticeTrial
      key={trial.id}
      trial={trial}
      number={index + 1}
      total={trials.length}
      onNext={() => setIndex(index + 1)}
    />
  );
}

interface PracticeTrialProps {
  trial: TrialText;
  number: number;
  total: number;
  onNext: () => void;
}

function PracticeTrial({ trial, number, total, onNext }: PracticeTrialProps): ReactNode {
  const { t } = useTranslation();
  const session = useSession();
  const { mode } = useStudy();
  const { run, failure } = useRequest();
  const [feedback, setFeedback] = useState<Feedback>();
  const [pressed, setPressed] = useState(false);
  const title = t('practice.title', { number, total });

  function choose(choice: Choice): void {
    if (feedback) return;
    run(async () => setFeedback(await session.api.feedback(trial.id, choice)));
  }

  function next(): void {
    if (!feedback) setPressed(true);
    else if (number < total) onNext();
    else run(() => session.step((api) => api.status()));
  }

  return (
    <Page
      title={title}
      layout={mode}
      lead={<Heading>{title}</Heading>}
      tools={<Help />}
      progress={{ done: number - (feedback ? 0 : 1), total }}
    >
      <Reading trial={trial} />
      <Choices chosen={feedback?.choice} missing={pressed && !feedback} onChoose={choose}>
        <div role="status">{feedback && <Verdict {...feedback} />}</div>
        {failure}
      </Choices>
      <Bar next={number < total ? t('next') : t('practice.finish')} ready={Boolean(feedback)} onNext={next}>
        {t('practice.uncounted')}
      </Bar>
    </Page>
  );
}

function Verdict({ choice, rightChoice }: Feedback): ReactNode {
  const { t } = useTranslation();
  return (
    <p className="feedback">
      <strong>{t(choice === rightChoice ? 'practice.right' : 'practice.wrong')}</strong>{' '}
      {t('practice.truth', { choice: t(`choice.${rightChoice}`) })}
    </p>
  );
}
