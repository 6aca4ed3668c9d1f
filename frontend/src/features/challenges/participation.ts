import { fetchEntry, roundsOf, type Entry } from '$lib/api/challenges';
import { allOf, api } from '$lib/api/client';
import { loadUser } from '$lib/identity/user';
import { currentDailyOf } from '$games/dailies';
import { loadGame } from '$games/registry';

/** The user's games that count in a challenge, in the order of their rounds. */
async function myGamesOf(challenge: string) {
  const sessions = await allOf((page) =>
    api.get('/sessions', { query: { challenge, ...page }, retry: true }),
  );
  return sessions
    .filter(({ discounted }) => !discounted)
    .sort((one, other) => one.round! - other.round!);
}

/** A challenge, and where the visitor stands with it. Undefined if it has been deleted. */
export async function loadChallengeDetails(id: string) {
  const entry = await fetchEntry(id);
  if (!entry) return;
  const { challenge, standing } = entry;
  const [game, sessions, currentDaily, user] = await Promise.all([
    loadGame(challenge.game),
    standing ? myGamesOf(id) : [],
    currentDailyOf(challenge),
    loadUser(),
  ]);
  const isAuthor = challenge.author === user?.username;
  const closed =
    !!currentDaily || (standing?.ends_at ? !standing.open : challenge.status === 'closed');
  const rounds = roundsOf(challenge);
  const finished = sessions.filter(({ status }) => status !== 'playing').length;
  const begun = new Set(sessions.map(({ round }) => round));
  return {
    ...entry,
    game,
    sessions,
    currentDaily,
    closed,
    finished,
    /** How many count. */
    rounds,
    /** The one under way, or else the first that they have yet to play. */
    nextRound:
      standing?.current?.round ??
      Array.from({ length: challenge.rounds }, (_, index) => index + 1).find(
        (number) => !challenge.void_rounds.includes(number) && !begun.has(number),
      ),
    /** They have played all that they can. */
    done: !!standing && (finished === rounds || (closed && finished === sessions.length)),
    isAuthor,
    /** An author who knows the secrets can play, but is left out of the standings. */
    unranked: isAuthor && challenge.author_knows,
    isGuest: user?.guest ?? true,
  };
}
export type ChallengeDetails = NonNullable<Awaited<ReturnType<typeof loadChallengeDetails>>>;

/** Why the visitor cannot play, if they cannot. */
export function obstacleOf({ challenge, standing, barred, closed }: Entry & { closed: boolean }) {
  if (barred) return 'barred';
  if (standing || challenge.date) return;
  // A personal code still opens its results after the end.
  if (challenge.group) return 'group';
  if (closed) return 'closed';
  if (challenge.locked) return 'locked';
}
