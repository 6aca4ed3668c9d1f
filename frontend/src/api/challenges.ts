/** A challenge from its player's side. */
import { api, hasCode, type Schemas } from './client';
import { withRetry } from './retry.svelte';
import { asUser, loadUser } from './user.svelte';

export type Challenge = Schemas['Challenge'];
export type Standing = Schemas['OwnStanding'];

/** A challenge, and the user's place in it. */
export interface Entry {
  challenge: Challenge;
  /** Missing until they have entered. */
  standing?: Standing;
  /** They were removed, or hold a seat in another challenge. */
  barred?: boolean;
}

export const roundsFinished = ({ played, late }: Schemas['ChallengeEntry'] | Standing) =>
  played + late;

/** Whether somebody will mark it, as opposed to a daily or a friend's one secret. */
export const isMarked = (challenge: Challenge) =>
  challenge.rounds > 1 || challenge.private || challenge.by_roster;

/** Where it is played. */
export const pageOf = ({ id, pace }: Challenge) =>
  `/${pace === 'live' ? 'live' : 'challenges'}/${id}`;

/** Undefined if it has been deleted. */
export const fetchChallenge = (id: string) =>
  withRetry(({ signal }) =>
    api.GET('/api/v1/challenges/{id}', { params: { path: { id } }, signal }),
  ).catch((error) => {
    if (!hasCode(error, 'not_found')) throw error;
    return undefined;
  });

export async function fetchStanding(id: string): Promise<Omit<Entry, 'challenge'>> {
  if (!(await loadUser())) return {};
  const params = { path: { id }, query: { missing_ok: true } };
  try {
    const standing = await withRetry(({ signal }) =>
      api.GET('/api/v1/challenges/{id}/standings/me', { params, signal }),
    );
    return { standing };
  } catch (error) {
    if (hasCode(error, 'not_allowed')) return { barred: true };
    if (hasCode(error, 'not_found') || hasCode(error, 'unauthenticated')) return {};
    throw error;
  }
}

export async function fetchEntry(id: string): Promise<Entry | undefined> {
  const [challenge, place] = await Promise.all([fetchChallenge(id), fetchStanding(id)]);
  return challenge && { challenge, ...place };
}

/** Enters a challenge under this name, or changes to it. */
export const chooseName = (id: string, nickname: string) =>
  asUser(() =>
    withRetry((attempt) =>
      api.POST('/api/v1/challenges/{id}/players', {
        params: { path: { id } },
        body: { nickname },
        ...attempt,
      }),
    ),
  );

/** The challenge is no longer as its page showed it: closed, locked, deleted, or not theirs. */
export const isShutOut = (error: unknown) =>
  (['challenge_closed', 'not_allowed', 'not_found'] as const).some((code) => hasCode(error, code));
