import { api, call } from '../../api/client';
import { current, loadUser } from '../../api/user.svelte';
import { address, navigate, returnAddress } from '../../router.svelte';

export const signupIsOpen = async () => (await call(api.GET('/api/v1/server'))).signup;

/** The name under which the guest last entered a challenge. They may be somebody else. */
export async function guestsNickname() {
  const user = await loadUser();
  if (!user?.guest || user.seat) return;
  const params = { query: { limit: 1 } };
  const { items } = await call(api.GET('/api/v1/users/me/entries', { params }));
  return items.find(({ name }) => name !== user.username)?.name;
}

/** Logs in or signs up, and then leads back to the page that the user came from. */
export async function enterAndReturn(enter: () => Promise<void>) {
  const from = address.pathname;
  await enter();
  if (!current.user) throw 'This browser did not keep your login. Allow cookies for this site.';
  if (address.pathname === from) navigate(returnAddress(), { replace: true });
}
