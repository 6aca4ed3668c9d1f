/** Requests about a challenge that several features make. */
import { asUser, loadUser } from '../identity/user';
import { links } from '../links';
import { api, type Schemas } from './client';
import { hasCode, ifFound } from './errors';

export type Challenge = Schemas['Challenge'];
export type Standing = Schemas['OwnStanding'];

/** A challenge, and the user's place in it. */
export interface Entry {
  challenge: Challenge;
  /** Missing until they have entered. */
  standing?: Standing;
  /** They were removed. */
  barred?: boolean;
}

export const roundsFinished = ({ played, late }: Schemas['ChallengeEntry'] | Standing) =>
  played + late;

/** How many of its rounds count. */
export const roundsOf = ({ rounds, void_rounds }: Challenge) => rounds - void_rounds.length;

/** Whether somebody will mark it, as opposed to a daily or a friend's one secret. */
export const isMarked = (challenge: Challenge) =>
  challenge.rounds > 1 || challenge.private || !!challenge.group;

/** Where it is played. */
export const pageOf = ({ id, pace }: Challenge) =>
  pace === 'live' ? links.live(id) : links.challenge(id);

/** Undefined if it has been deleted. */
export const fetchChallenge = (id: string) =>
  ifFound(api.get('/challenges/{id}', { path: { id }, retry: true }));

export async function fetchStanding(id: string): Promise<Omit<Entry, 'challenge'>> {
  if (!(await loadUser())) return {};
  try {
    const standing = await api.get('/challenges/{id}/standings/me', {
      path: { id },
      query: { missing_ok: true },
      retry: true,
    });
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

/** Enters a challenge under this name, or changes to it. A group's member has one already. */
export const chooseName = (id: string, nickname?: string) =>
  asUser(() =>
    api.post('/challenges/{id}/players', { path: { id }, body: { nickname }, retry: true }),
  );

/** The challenge is no longer as its page showed it: closed, locked, deleted, or not theirs. */
export const isShutOut = (error: unknown) =>
  (['challenge_closed', 'not_allowed', 'not_found'] as const).some((code) => hasCode(error, code));

export const changeChallenge = (id: string, body: Schemas['ChallengeChange']) =>
  api.patch('/challenges/{id}', { path: { id }, body, retry: true });

export const closeChallenge = (id: string) =>
  api.post('/challenges/{id}/close', { path: { id }, retry: true });

export const deleteChallenge = ({ id }: { id: string }) =>
  ifFound(api.delete('/challenges/{id}', { path: { id } }));

const PLAYER = '/challenges/{id}/players/{player}';

export const changePlayer = (id: string, player: string, body: Schemas['PlayerChange']) =>
  api.patch(PLAYER, { path: { id, player }, body, retry: true });

export const removePlayer = (id: string, player: string) =>
  ifFound(api.delete(PLAYER, { path: { id, player } }));
