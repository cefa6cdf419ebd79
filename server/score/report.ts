import { leaderboardCharts } from '../../core/score/charts.ts';
import type { Leaderboard } from '../../core/score/leaderboard.ts';
import { leaderboardTables } from '../../core/score/tables.ts';
import { leaderboardFinding, leaderboardWarnings, ROUGE_MEANING } from '../../core/score/wording.ts';
import { renderPage } from '../report/outlined-page.ts';

/** The leaderboard and its charts as one self-contained page. */
export function leaderboardReport(board: Leaderboard): string {
  const sections = [
    { id: 'charts', title: 'Charts', blocks: leaderboardCharts(board).map((chart) => ({ chart })) },
    { id: 'tables', title: 'Tables', blocks: leaderboardTables(board).map((table) => ({ table })) },
  ];
  return renderPage({
    title: `${board.corpus}: leaderboard`,
    heading: 'How close do models come to the reference answers?',
    name: board.corpus,
    about: 'scored by ROUGE-L',
    notice: board.notice ?? undefined,
    finding: leaderboardFinding(board),
    warnings: leaderboardWarnings(board),
    lead: [ROUGE_MEANING],
    sections: sections.filter(({ blocks }) => blocks.length > 0),
  }).html;
}
