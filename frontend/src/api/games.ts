import { address, navigate } from '../router.svelte';
import { api, type Schemas } from './client';
import { withRetry } from './retry.svelte';
import type { paths } from './schema';
import { asUser } from './user.svelte';

/** A session of any game that the server has, whether or not this app can draw it. */
export type Session =
  paths['/api/v1/sessions/{id}']['get']['responses'][200]['content']['application/json'];
export type NewGame =
  paths['/api/v1/sessions']['post']['requestBody']['content']['application/json'];
export type GameName = NewGame['game'];
export type GameInfo = Awaited<ReturnType<typeof fetchGames>>[number];

const fetchGames = async () =>
  (await withRetry(({ signal }) => api.GET('/api/v1/games', { signal }))).items;

let games: Promise<GameInfo[]> | undefined;

/** The games with their titles, rules and levels. The server is asked once. */
export function listGames(): Promise<GameInfo[]> {
  games ??= fetchGames().catch((error) => {
    games = undefined;
    throw error;
  });
  return games;
}

const boardOf = (session: Session) => `/games/${session.id}`;

/** Goes to the game that `open` answers with, unless the player has wandered off. */
async function openBoard(open: () => Promise<Session>, pageOf = boardOf, replace = false) {
  const from = address.pathname;
  const session = await asUser(open);
  if (address.pathname === from) navigate(pageOf(session), { replace });
}

export const startGame = (body: NewGame) =>
  openBoard(() => withRetry((attempt) => api.POST('/api/v1/sessions', { body, ...attempt })));

const enter = (id: string, body: Schemas['Entry']) =>
  withRetry((attempt) =>
    api.POST('/api/v1/challenges/{id}/sessions', {
      params: { path: { id } },
      body,
      ...attempt,
    }),
  );

/** Starts a challenge, or returns to the player's one game of it. */
export const startChallenge = (id: string, late = false) => openBoard(() => enter(id, { late }));

/** Goes to the round that is to be played. Another device may have played the last meanwhile. */
export const startNextRound = (id: string, options: { nickname?: string; replace?: boolean }) =>
  openBoard(
    () => enter(id, { nickname: options.nickname }),
    (session) =>
      session.status === 'playing' || address.pathname === `/challenges/${id}`
        ? boardOf(session)
        : `/challenges/${id}`,
    options.replace,
  );
