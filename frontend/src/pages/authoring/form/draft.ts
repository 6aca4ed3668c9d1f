/** What the form holds. It is kept in the tab, and so outlasts a reload, a signup or a login. */
import { stored } from '../../../api/storage';
import { current } from '../../../api/user.svelte';
import { noColumns } from '../../packs/packs';
import { emptyAudience, hasAccount } from './audience';

export type Source = 'secret' | 'list' | 'pack' | 'drawn';

const emptyDraft = () => ({
  source: 'secret' as Source,
  game: '',
  level: '',
  secret: '',
  list: '',
  columns: noColumns(),
  splitsClues: false,
  pack: '',
  /** Left out, it is the whole pack. */
  packRounds: undefined as number | null | undefined,
  drawnRounds: 1 as number | null,
  separate: false,
  title: '',
  ...emptyAudience(),
});
export type Draft = ReturnType<typeof emptyDraft>;

const kept = stored<{ draft: Draft; account?: string }>('sessionStorage', 'challenge-draft');

const currentAccount = () => (hasAccount() ? current.user?.id : undefined);

/** An account's words and names are not for whoever uses the tab next. */
export function restoreDraft(): Draft {
  const { draft, account } = kept.get() ?? {};
  return { ...emptyDraft(), ...(!account || account === currentAccount() ? draft : {}) };
}

/** Bound to whoever opened the form, since the user can change just before it goes. */
export function draftKeeper() {
  const account = currentAccount();
  return (draft: Draft) => kept.set({ draft, account });
}

export const forgetDraft = () => kept.set(undefined);

export const MAX_ROUNDS = 2000;
export const maxRounds = () => (hasAccount() ? MAX_ROUNDS : 50);
