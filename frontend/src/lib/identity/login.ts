import { api } from '../api/client';
import { t } from '../i18n';
import { links } from '../links';
import { address, navigate, nextPage } from '../router.svelte';
import { current } from './current.svelte';
import { loadUser } from './user';

export const signupIsOpen = async () => (await api.get('/server')).signup;

/** The name under which the guest last entered a challenge. They may be somebody else. */
export async function guestsNickname() {
  const user = await loadUser();
  if (!user?.guest || user.seat) return;
  const { items } = await api.get('/users/me/entries', { query: { limit: 1 } });
  return items.find(({ name }) => name !== user.username)?.name;
}

/** Logs in or signs up, and then leads back to the page that the user came from. */
export async function enterAndReturn(enter: () => Promise<void>) {
  const from = address.pathname;
  await enter();
  if (!current.user) throw t('This browser did not keep your login. Allow cookies for this site.');
  if (address.pathname === from) navigate(nextPage() ?? links.home(), { replace: true });
}
