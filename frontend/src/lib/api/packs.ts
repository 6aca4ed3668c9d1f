import { asUser } from '../identity/user';
import { api } from './client';
import { ifFound } from './errors';

export const fetchPack = (id: string) => api.get('/packs/{id}', { path: { id } });

/** Everything that the caller may list: an account has few packs, and they come first. */
export const listPacks = async (language?: string) =>
  (await api.get('/packs', { query: { limit: 200, language } })).items;

/** The same, after the pack of this id if that is somebody else's and is still there. */
export async function listPacksWith(id: string, language: string) {
  const packs = await asUser(() => listPacks(language));
  const other = id && !packs.some((pack) => pack.id === id) && (await ifFound(fetchPack(id)));
  return other ? [other, ...packs] : packs;
}

/** A server whose host has replaced the house's phrases has no such pack. */
export const forChildren = (language: string) =>
  `house-${language === 'en' ? '' : `${language}-`}for-children`;
