import { Text } from '@mantine/core';
import { memo, type ReactNode } from 'react';
import { useParams } from 'react-router';
import { Leaderboard } from '../../../core/score/leaderboard.ts';
import { leaderboardSections } from '../../../core/score/sections.ts';
import { leaderboardFinding, leaderboardWarnings, ROUGE_MEANING } from '../../../core/score/wording.ts';
import { path } from '../api/client.ts';
import { useApi } from '../api/hooks.ts';
import { DownloadButton } from '../shared/download.tsx';
import { DataNotice, Warnings } from '../shared/notice.tsx';
import { PageHeader } from '../shared/page-header.tsx';
import { Section } from '../shared/section.tsx';
import { Loaded } from '../shared/states.tsx';
import { Blocks } from '../studies/results/blocks.tsx';
import '../studies/studies.css';

/** No judgments stand behind a score, so these blocks have nothing to open. */
const openNothing = (): void => {};

const Board = memo(function Board({ board }: { board: Leaderboard }): ReactNode {
  return (
    <>
      <DataNotice notice={board.notice} />
      <Section title="The finding" description={ROUGE_MEANING}>
        <Text fz="lg" fw={500} maw="75ch" className="item-text">
          {leaderboardFinding(board)}
        </Text>
        <Warnings warnings={leaderboardWarnings(board)} />
      </Section>
      {leaderboardSections(board).map(({ id, title, blocks }) => (
        <Section key={id} title={title}>
          <Blocks blocks={blocks} open={openNothing} />
        </Section>
      ))}
    </>
  );
});

export function LeaderboardPage(): ReactNode {
  const { corpus = '' } = useParams();
  const apiPath = path`/leaderboards/${corpus}`;
  const query = useApi(apiPath, Leaderboard);
  const hasScores = Boolean(query.data?.models.length);
  return (
    <>
      <PageHeader
        title={`Leaderboard of ${corpus}`}
        back={{ to: '/scores', label: 'Scores' }}
        actions={hasScores && <DownloadButton from={`${apiPath}/report`}>Download the report</DownloadButton>}
      />
      <Loaded query={query}>{(board) => <Board board={board} />}</Loaded>
    </>
  );
}
