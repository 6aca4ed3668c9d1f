/** What the live pages ask of the server. */
import type { Challenge } from '../../api/challenges';
import { api, callDelete, type Schemas } from '../../api/client';
import { createOnce, withRetry } from '../../api/retry.svelte';
import { asUser } from '../../api/user.svelte';
import { pathOf } from '../authoring/challenge';

export const createLiveGame = (options: Schemas['NewChallenge']) =>
  asUser(() =>
    createOnce('live', (attempt) =>
      api.POST('/api/v1/challenges', { body: { ...options, pace: 'live' }, ...attempt }),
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

/** The player's game of a round, begun if need be. */
export const enterRound = (id: string, round: number) =>
  withRetry((attempt) =>
    api.POST('/api/v1/challenges/{id}/sessions', {
      params: { path: { id } },
      body: { round },
      ...attempt,
    }),
  );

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
