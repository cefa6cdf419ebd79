import type { Leaderboard } from '../../core/score/leaderboard.ts';
import { leaderboardSections } from '../../core/score/sections.ts';
import { leaderboardFinding, leaderboardWarnings, ROUGE_MEANING } from '../../core/score/wording.ts';
import { renderPage } from '../report/outlined-page.ts';

/** The leaderboard and its charts as one self-contained page. */
export function leaderboardReport(board: Leaderboard): string {
  return renderPage({
    title: `${board.corpus}: leaderboard`,
    heading: 'How close do models come to the reference answers?',
    name: board.corpus,
    about: 'scored by ROUGE-L',
    notice: board.notice ?? undefined,
    finding: leaderboardFinding(board),
    warnings: leaderboardWarnings(board),
    lead: [ROUGE_MEANING],
    sections: leaderboardSections(board),
  }).html;
}
