/** What the form holds. It is kept in the tab, and so outlasts a reload, a signup or a login. */
import { t, tc } from '$lib/i18n';
import { current, type User } from '$lib/identity/current.svelte';
import { stored } from '$lib/storage.svelte';
import { emptyList } from '$features/lists/list.svelte';
import { emptyAudience, hasAccount } from './audience';

export type Source = 'secret' | 'list' | 'pack' | 'drawn';

export const SOURCES: { value: Source; text: string }[] = [
  { value: 'secret', text: t('One secret') },
  { value: 'list', text: t('A list') },
  { value: 'pack', text: tc('a set of phrases', 'A pack') },
  { value: 'drawn', text: t('At random') },
];

const emptyDraft = () => ({
  source: 'secret' as Source,
  game: '',
  level: '',
  language: undefined as string | undefined,
  secret: '',
  words: emptyList(),
  roster: emptyList(),
  pack: '',
  /** Left out, it is the whole pack. */
  packRounds: undefined as number | null | undefined,
  drawnRounds: 1 as number | null,
  separate: false,
  title: '',
  /** A class's homework is numbered. It is kept, so that a form sent twice asks for the same. */
  numbered: { group: '', title: '' },
  ...emptyAudience(),
});
export type Draft = ReturnType<typeof emptyDraft>;

const kept = stored<{ draft: Draft; author: User | null }>('sessionStorage', 'challenge-draft');

/** Words and names are not for whoever uses the tab next, but a guest's follow them to an account. */
export function restoreDraft(): Draft {
  const { draft, author } = kept.get() ?? {};
  const isTheirs =
    author === null || author?.id === current.user?.id || (author?.guest && hasAccount());
  return { ...emptyDraft(), ...(isTheirs ? draft : {}) };
}

/** Bound to whoever opened the form, since the user can change just before it goes. */
export function draftKeeper() {
  const author = current.user;
  return (draft: Draft) => kept.set({ draft, author });
}

export const forgetDraft = () => kept.set(undefined);

export const MAX_ROUNDS = 2000;
export const maxRounds = () => (hasAccount() ? MAX_ROUNDS : 50);
