import { Leaderboard, LeaderboardList } from '../../core/score/leaderboard.ts';
import { route } from '../http/route.ts';
import { sendDownload } from '../workers/download.ts';
import { scoredCorpora } from './scores.ts';
import { leaderboardReportTask, leaderboardTask } from './tasks.ts';

export const scoreRoutes = [
  route('get', '/leaderboards', {
    summary: 'List the corpora on which models have been scored',
    access: 'reviewer',
    response: LeaderboardList,
    handle: ({ db }) => ({ leaderboards: scoredCorpora(db) }),
  }),

  route('get', '/leaderboards/:corpus', {
    summary: "Every model's latest scores on a corpus",
    access: 'reviewer',
    response: Leaderboard,
    handle: ({ services, params }) => services.workers.run(leaderboardTask, params.corpus),
  }),

  route('get', '/leaderboards/:corpus/report', {
    summary: 'Download the leaderboard as a self-contained page',
    access: 'reviewer',
    handle: (call) => sendDownload(call, leaderboardReportTask, call.params.corpus),
  }),
];
