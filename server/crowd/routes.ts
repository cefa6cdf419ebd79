import { Entrance, Joined, JoinRequest } from '../../core/judging/api.ts';
import { route } from '../http/route.ts';
import { entrance, join } from './join.ts';

export const crowdRoutes = [
  route('get', '/join', {
    summary: 'What an open link leads to, and whether it has room',
    access: 'newcomer',
    response: Entrance,
    handle: ({ db, caller }) => entrance(db, caller),
  }),

  route('post', '/join', {
    summary:
      "Get an expert's token of one's own; 409 `already_joined` if the participant id has started elsewhere",
    access: 'newcomer',
    body: JoinRequest,
    response: Joined,
    handle: ({ db, services, caller, body }) => services.commit(() => join(db, caller.id, body)),
  }),
];
