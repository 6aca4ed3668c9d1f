import { api, call } from '../../api/client';
import { asUser, loadUser } from '../../api/user.svelte';
import { currentDailyOf } from '../../games/dailies';
import { loadGame } from '../../games/registry';

async function myGameOf(challenge: string) {
  if (!(await loadUser())) return;
  const params = { query: { challenge } };
  return (await asUser(() => call(api.GET('/api/v1/sessions', { params })))).items[0];
}

/** A challenge, and where the visitor stands with it. */
export async function loadChallengeDetails(id: string) {
  const challenge = await call(api.GET('/api/v1/challenges/{id}', { params: { path: { id } } }));
  const [game, session, currentDaily, user] = await Promise.all([
    loadGame(challenge.game),
    myGameOf(id),
    currentDailyOf(challenge),
    loadUser(),
  ]);
  const isAuthor = challenge.author === user?.username;
  return { challenge, game, session, currentDaily, isAuthor, isGuest: user?.guest ?? true };
}
export type ChallengeDetails = Awaited<ReturnType<typeof loadChallengeDetails>>;
