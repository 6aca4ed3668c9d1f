import { isMarked, roundsFinished, roundsOf, type Challenge } from '$lib/api/challenges';
import { api, type Schemas } from '$lib/api/client';
import { fetchWeek, friendsAmong, type Group } from '$lib/api/groups';
import { serverNow, syncClock } from '$lib/api/server.svelte';
import { ABANDONED_MS, isOn } from '$lib/api/shows';
import { loadUser } from '$lib/identity/user';

/** Homework is looked at for this long after its deadline, or after it was set if it has none. */
const MARKING_MS = 14 * 24 * 3600_000;
const MOST_HOMEWORK = 6;

const isLive = ({ pace }: Challenge) => pace === 'live';

/** The live game, among these, that moved last. */
async function liveGameAmong(challenges: Challenge[]) {
  const movedAt = ({ round, created_at }: Challenge) => Date.parse(round?.opened_at ?? created_at);
  const [latest] = challenges
    .filter((challenge) => isLive(challenge) && challenge.status === 'open')
    .sort((one, other) => movedAt(other) - movedAt(one));
  if (!latest) return;
  await syncClock();
  return serverNow() - movedAt(latest) < ABANDONED_MS ? latest : undefined;
}

/** Those of the user's own challenges whose marks they may have come for. */
async function homeworkAmong(own: Schemas['ChallengeProgress'][]) {
  const marked = own.filter(({ challenge }) => isMarked(challenge) && !isLive(challenge));
  if (marked.length) await syncClock();
  const isRecent = ({ ends_at, created_at }: Challenge) =>
    serverNow() - Date.parse(ends_at ?? created_at) < MARKING_MS;
  return marked.filter(({ challenge }) => isRecent(challenge)).slice(0, MOST_HOMEWORK);
}

/** Those that last. Among friends who have scored this week, with the user's place. */
function withPlaces(groups: Group[]) {
  const friends = friendsAmong(groups);
  return Promise.all(
    groups
      .filter(({ one_off }) => !one_off)
      .map(async (group) => {
        const week = friends.includes(group) ? await fetchWeek(group.id).catch(() => []) : [];
        const own = week.find(({ member }) => member === group.member);
        return { ...group, place: week[0]?.points ? own?.place : undefined, size: week.length };
      }),
  );
}

/** What the user has under way: a live game, groups, homework that they set, other challenges, and games. */
export async function loadUnfinished() {
  if (!(await loadUser()))
    return {
      live: undefined,
      show: undefined,
      groups: [],
      homework: [],
      challenges: [],
      items: [],
    };
  const [sessions, entries, hosted, groups, shows] = await Promise.all([
    api.get('/sessions', { query: { status: 'playing', limit: 30 } }),
    api.get('/users/me/entries', { query: { limit: 100 } }),
    api.get('/users/me/challenges', { query: { limit: 20 } }),
    api.get('/groups', { query: { limit: 50 } }),
    api.get('/shows', { query: { limit: 1 } }),
  ]);
  const known = [...entries.items, ...hosted.items].map(({ challenge }) => challenge);
  const begun = entries.items
    .map((entry) => ({ challenge: entry.challenge, finished: roundsFinished(entry) }))
    .filter(
      ({ challenge, finished }) =>
        challenge.status === 'open' &&
        !challenge.date &&
        !isLive(challenge) &&
        finished < roundsOf(challenge),
    );
  // A live round that ran out leaves a game that nobody means to finish.
  const covered = [...begun.map(({ challenge }) => challenge), ...known.filter(isLive)];
  const items = sessions.items.filter(
    ({ challenge }) => !covered.some(({ id }) => id === challenge),
  );
  return {
    live: await liveGameAmong(known),
    show: shows.items.find(isOn),
    groups: await withPlaces(groups.items),
    homework: await homeworkAmong(hosted.items),
    challenges: begun,
    items,
  };
}
export type Unfinished = Awaited<ReturnType<typeof loadUnfinished>>;
