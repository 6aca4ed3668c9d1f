import { api, type Schemas } from '$lib/api/client';
import { ifFound } from '$lib/api/errors';
import { locale, t } from '$lib/i18n';
import { extraMsFor } from '$features/lists/list.svelte';

export type Settings = Pick<Schemas['Pack'], 'name' | 'extra_keys' | 'accents_count' | 'language'>;
export const defaultSettings = (language = 'en'): Settings => ({
  name: '',
  extra_keys: '',
  accents_count: false,
  language,
});

/** Players see the name, so it tells packs apart by their day and not by their words. */
export const defaultName = () =>
  t('Phrases of {date}', {
    date: new Date().toLocaleDateString(locale, { day: 'numeric', month: 'long' }),
  });

export function editPack(id: string, body: Schemas['PackEdit']) {
  const extraMs = extraMsFor(JSON.stringify(body).length);
  return api.patch('/packs/{id}', { path: { id }, body, retry: true, extraMs });
}

export const fetchContents = (id: string) =>
  api.get('/packs/{id}/contents', { path: { id }, retry: true, extraMs: 20_000 });

export const deletePack = ({ id }: { id: string }) =>
  ifFound(api.delete('/packs/{id}', { path: { id } }));
