/** What the live pages ask of the server. */
import { api, type Schemas } from '$lib/api/client';
import type { Session } from '$lib/api/games';
import { withRetry } from '$lib/api/retry.svelte';
import { language, t, tc } from '$lib/i18n';
import { currentUserId } from '$lib/identity/current.svelte';
import { asUser } from '$lib/identity/user';
import { links } from '$lib/links';
import { navigate } from '$lib/router.svelte';
import { suggestedName } from '$features/room/names';

export function createLiveGame(options: Schemas['NewChallenge']) {
  const body = { ...options, pace: 'live', auto_close: true } as const;
  return asUser(() => api.post('/challenges', { body, form: 'live' }));
}

/** Makes a group of friends of a night's players, and goes to its page. */
export async function keepAsGroup(challenge: string) {
  const nickname = suggestedName() || tc('default name of whoever runs a game', 'The host');
  const body = { name: t('Games night'), kind: 'friends', challenge, nickname, language } as const;
  navigate(links.group((await api.post('/groups', { body, form: 'group' })).id));
}

export const openRound = (id: string, n: number) =>
  api.post('/challenges/{id}/rounds/{n}/open', { path: { id, n }, retry: true });

export const closeRound = (id: string, n: number) =>
  api.post('/challenges/{id}/rounds/{n}/close', { path: { id, n }, retry: true });

/**
 * The player's game of a round, begun if need be. A lost connection can outlast the round, so every
 * attempt after the first looks whether it is still open, and gives no game if it is not.
 */
export function enterRound(id: string, round: number) {
  const options = { path: { id }, headers: { 'Parlour-User': currentUserId() }, extraMs: 0 };
  let attempts = 0;
  return withRetry<Session | undefined>(async () => {
    if (attempts++) {
      const { round: latest } = await api.get('/challenges/{id}', options);
      if (!latest?.open || latest.number !== round) return;
    }
    return api.post('/challenges/{id}/sessions', { ...options, body: { round } });
  });
}

/** The first few rows of the standings. */
export const fetchLeaders = async (id: string) =>
  (await api.get('/challenges/{id}/standings', { path: { id }, query: { limit: 5 }, retry: true }))
    .items;
