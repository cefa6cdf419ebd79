import { Alert, Divider, Loader, SimpleGrid, Stack, Text } from '@mantine/core';
import { IconAlertCircle } from '@tabler/icons-react';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { counted, formatCount } from '../../../../core/format.ts';
import type { Fitting, Forecast } from '../../../../core/study/forecast.ts';
import { PACE } from '../../../../core/study/workload.ts';
import { Stat } from '../../shared/figure.tsx';
import { Section } from '../../shared/section.tsx';
import { Loaded } from '../../shared/states.tsx';
import { Fold } from '../fold.tsx';
import type { DesignValues } from './field-spec.ts';
import { Giveaways } from './giveaways.tsx';
import { PowerForecast } from './power-forecast.tsx';
import { inFormWords } from './sections.ts';

/** Changes the design. Without it, remedies are named but not offered. */
export type Apply = (changes: DesignValues) => void;

function Workload({
  forecast: { design, experts, minutesEach, warnings },
}: {
  forecast: Fitting;
}): ReactNode {
  const { seconds } = PACE;
  return (
    <Stack gap="xs">
      <Text size="sm">
        The corpus can fill it: {counted(design.items, design.mode === 'pair' ? 'pair' : 'item')} in decks of{' '}
        {formatCount(design.deckSize)}, each judged {counted(design.judgmentsPerItem, 'time')}.
      </Text>
      {warnings.map((warning) => (
        <Text key={warning} size="sm" c="dimmed">
          {inFormWords(warning)}
        </Text>
      ))}
      <SimpleGrid cols={2}>
        <Stat label="Experts needed" value={formatCount(experts)} />
        <Stat label="Minutes each" value={`≈ ${formatCount(minutesEach)}`} />
      </SimpleGrid>
      <Fold label={`If they read ${PACE.wordsPerMinute} words a minute`}>
        <Text size="sm" c="dimmed">
          Or {PACE.hanCharactersPerMinute} Chinese characters. On top come {seconds.welcome} seconds for the
          instructions, {seconds.choice} for each choice, {seconds.confidence} for a confidence,{' '}
          {seconds.reason} for a reason, {seconds.highlights} for highlights and {seconds.rating} for a
          rating. An optional question is taken to be answered on one trial in three. These are assumptions: a
          pilot’s own minutes are the better guide.
        </Text>
      </Fold>
    </Stack>
  );
}

function Outlook({ forecast, onApply }: { forecast: Forecast; onApply?: Apply }): ReactNode {
  if (!forecast.fits) {
    return (
      <Alert color="red" icon={<IconAlertCircle />} title="The corpus cannot fill this design">
        {inFormWords(forecast.problem)}
      </Alert>
    );
  }
  return (
    <>
      <Giveaways forecast={forecast} onApply={onApply} />
      <Workload forecast={forecast} />
      <Divider />
      <PowerForecast forecast={forecast} onApply={onApply} />
    </>
  );
}

interface Props {
  query: UseQueryResult<Forecast>;
  /** Said in the forecast's place. */
  waitingFor?: string;
  outdated?: boolean;
  onApply?: Apply;
}

/** What a design will come to: its giveaways, the work that it asks, and its power. */
export function ForecastPanel({ query, waitingFor, outdated, onApply }: Props): ReactNode {
  const busy = Boolean(outdated) || query.isFetching;
  return (
    <Section
      title="What to expect"
      actions={busy && <Loader size="xs" role="status" aria-label="Updating" data-loading-state />}
    >
      {waitingFor ? (
        <Text size="sm" c="dimmed">
          {waitingFor}
        </Text>
      ) : (
        <Loaded query={query} label="Drawing a trial sample…">
          {(forecast) => <Outlook forecast={forecast} onApply={onApply} />}
        </Loaded>
      )}
    </Section>
  );
}
