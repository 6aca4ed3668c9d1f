/** Requests about groups that several features make. */
import { loadUser } from '../identity/user';
import { links, withQuery } from '../links';
import { navigate } from '../router.svelte';
import { allOf, api, type Schemas } from './client';
import { ifFound } from './errors';

export type Group = Schemas['Group'];

export const listGroups = async () =>
  (await loadUser()) ? allOf((query) => api.get('/groups', { query, retry: true })) : [];

/** The few groups of friends whose week is shown away from their own page. */
export const friendsAmong = (groups: Group[]) =>
  groups.filter(({ kind }) => kind === 'friends').slice(0, 3);

export const fetchWeek = (id: string, date?: string) =>
  allOf((query) => api.get('/groups/{id}/week', { path: { id }, query: { ...query, date } }));

/** Undefined unless the user owns it or is in it. */
export const fetchGroup = async (id: string) =>
  (await loadUser()) ? ifFound(api.get('/groups/{id}', { path: { id }, retry: true })) : undefined;

export const practiceWords = (id: string, member = 'me', limit = 200) =>
  api.get('/groups/{id}/members/{member}/practice', {
    path: { id, member },
    query: { limit },
    retry: true,
  });

/** Goes to a game of the user's next word to practise, or to the group once none is left. */
export async function practise(id: string, replace = false) {
  if (!(await practiceWords(id, 'me', 1)).items.length) return navigate(links.group(id));
  const game = await api.post('/groups/{id}/practice', { path: { id }, retry: true });
  navigate(withQuery(links.game(game.id), { practice: id }), { replace });
}
