/** Who this tab is, and how a request says so. `user.svelte.ts` keeps it true. */
import { untrack } from 'svelte';
import type { components } from './schema';
import { stored } from './storage';

export type User = components['schemas']['User'];

/** Why a tab with no user must not simply make a guest. */
export type Interruption =
  | { kind: 'login_ended' | 'account_deleted' | 'signup_unanswered'; username: string }
  | { kind: 'cookies_blocked' };

/** A borrowed tab's own login, for one challenge. Between two players it has no token. */
export interface TabLogin {
  challenge: string;
  token?: string;
}

export const tabLogin = stored<TabLogin>('sessionStorage', 'tab');

/** The cookie's guest played this challenge and handed over, so no tab is theirs until it is handed back. */
export const handedOver = stored<{ challenge: string; player: string }>('localStorage', 'handover');

export function readTabLogin(): TabLogin | undefined {
  const challenge = handedOver.get()?.challenge;
  return tabLogin.get() ?? (challenge ? { challenge } : undefined);
}

interface Identity {
  user: User | null;
  /** Set while the tab is borrowed. */
  tab?: TabLogin;
  interruption?: Interruption;
  /** Goes up when what is on the page has become somebody else's, and so mounts it again. */
  changes: number;
  /** Whether the last change was not this tab's doing, and the player has yet to take note. */
  changedElsewhere: boolean;
}

export const current = $state<Identity>({
  user: null,
  tab: readTabLogin(),
  changes: 0,
  changedElsewhere: false,
});

export const USER_HEADER = 'Parlour-User';

/** Untracked, or whatever sends a request as it loads would load again when a guest is made. */
export const currentUserId = () => untrack(() => current.user?.id);

/** These find out or replace the user, whoever that is. */
const FOR_ANYBODY = /\/auth\/(whoami|login|guest)$/;

/**
 * Every request's credentials: the tab's own login, or else the cookie, which all tabs share, and
 * the user that this tab takes it for. The server refuses the request if the two disagree.
 */
export function withCredentials(request: Request): Request {
  const withoutCookie = () => new Request(request, { credentials: 'omit' });
  // It names a token that the tab no longer holds, to end it.
  if (request.headers.has('Authorization')) return withoutCookie();
  const userId = currentUserId();
  if (FOR_ANYBODY.test(request.url)) {
    request.headers.delete(USER_HEADER);
  } else if (userId && !request.headers.has(USER_HEADER)) {
    request.headers.set(USER_HEADER, userId);
  }
  const tab = readTabLogin();
  if (tab?.token) request.headers.set('Authorization', `Bearer ${tab.token}`);
  return tab ? withoutCookie() : request;
}
