/** Lending a tab to one player after another, without touching the browser's own login. */
import { api } from './client';
import { current, handedOver, tabLogin, type TabLogin } from './identity.svelte';
import { withRetry } from './retry.svelte';
import { stored } from './storage';
import { followTabLogin } from './user.svelte';

/** The challenge of the last personal code, so that a reopened browser can ask for it again. */
export const lastSeat = stored<string>('localStorage', 'seat');

function replaceLogin(next: TabLogin | undefined) {
  const token = tabLogin.get()?.token;
  tabLogin.set(next);
  followTabLogin();
  if (!token) return;
  // The next player need not wait for this. A refusal means that the token has ended already.
  const options = { headers: { Authorization: `Bearer ${token}` }, keepalive: true };
  withRetry(({ signal }) => api.POST('/api/v1/auth/logout', { ...options, signal })).catch(
    () => {},
  );
}

export function takeSeat(challenge: string, token: string) {
  lastSeat.set(challenge);
  replaceLogin({ challenge, token });
}

/** Leaves the tab to nobody, for the next player. `player` is the name of the one who leaves. */
export function handOver(challenge: string, player?: string) {
  // Otherwise the next to open a tab here would be that player again.
  if (player && !current.tab && current.user?.guest) handedOver.set({ challenge, player });
  replaceLogin({ challenge });
}

/** Returns the tab to whoever has the cookie. */
export function handBack() {
  handedOver.set(undefined);
  replaceLogin(undefined);
}
