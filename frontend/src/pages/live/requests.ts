/** What the live pages ask of the server. */
import type { Challenge } from '../../api/challenges';
import { api, callDelete, type Schemas } from '../../api/client';
import type { Session } from '../../api/games';
import { createOnce, withRetry } from '../../api/retry.svelte';
import { asUser } from '../../api/user.svelte';
import { pathOf } from '../authoring/challenge';

export const createLiveGame = (options: Schemas['NewChallenge']) =>
  asUser(() =>
    createOnce('live', (attempt) =>
      api.POST('/api/v1/challenges', {
        body: { ...options, pace: 'live', auto_close: true },
        ...attempt,
      }),
    ),
  );

export const openRound = (id: string, round: number) =>
  withRetry((attempt) =>
    api.POST('/api/v1/challenges/{id}/rounds/{n}/open', {
      params: { path: { id, n: round } },
      ...attempt,
    }),
  );

export const closeRound = (id: string, round: number) =>
  withRetry((attempt) =>
    api.POST('/api/v1/challenges/{id}/rounds/{n}/close', {
      params: { path: { id, n: round } },
      ...attempt,
    }),
  );

export const endGame = (challenge: Challenge) =>
  withRetry((attempt) =>
    api.POST('/api/v1/challenges/{id}/close', { ...pathOf(challenge), ...attempt }),
  );

export const setLocked = (challenge: Challenge, locked: boolean) =>
  withRetry((attempt) =>
    api.PATCH('/api/v1/challenges/{id}', { ...pathOf(challenge), body: { locked }, ...attempt }),
  );

/**
 * The player's game of a round, begun if need be. A lost connection can outlast the round, so every
 * attempt after the first looks whether it is still open, and gives no game if it is not.
 */
export function enterRound(id: string, round: number) {
  const params = { path: { id } };
  let attempts = 0;
  return withRetry<Session | undefined>(async (attempt) => {
    if (attempts++) {
      const { data, ...answer } = await api.GET('/api/v1/challenges/{id}', { params, ...attempt });
      if (!data?.round?.open || data.round.number !== round) return answer;
    }
    return api.POST('/api/v1/challenges/{id}/sessions', { params, body: { round }, ...attempt });
  });
}

export const removePlayer = (id: string, player: string) =>
  callDelete(
    api.DELETE('/api/v1/challenges/{id}/players/{player}', { params: { path: { id, player } } }),
  );

export const renamePlayer = (id: string, player: string, name: string) =>
  withRetry((attempt) =>
    api.PATCH('/api/v1/challenges/{id}/players/{player}', {
      params: { path: { id, player } },
      body: { name },
      ...attempt,
    }),
  );

/** The first few rows of the standings. */
export async function fetchLeaders(id: string) {
  const params = { path: { id }, query: { limit: 5 } };
  const { items } = await withRetry(({ signal }) =>
    api.GET('/api/v1/challenges/{id}/standings', { params, signal }),
  );
  return items;
}
