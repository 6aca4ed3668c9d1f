/** Who is playing, and how a request says so. `user.svelte.ts` keeps it true. */
import { untrack } from 'svelte';
import type { components } from './schema';

export type User = components['schemas']['User'];

/** Why a tab with no user must not simply make a guest. */
export type Interruption =
  | { kind: 'login_ended' | 'account_deleted' | 'signup_unanswered'; username: string }
  | { kind: 'cookies_blocked' };

interface Identity {
  user: User | null;
  /** The device has changed hands, and nothing shows until the server has said whose it is. */
  outdated: boolean;
  interruption?: Interruption;
  /** Goes up when what is on the page has become somebody else's, and so mounts it again. */
  changes: number;
  /** Whether the last change was not this tab's doing, and the player has yet to take note. */
  changedElsewhere: boolean;
}

export const current = $state<Identity>({
  user: null,
  outdated: false,
  changes: 0,
  changedElsewhere: false,
});

export const USER_HEADER = 'Parlour-User';

/** Untracked, or whatever sends a request as it loads would load again when a guest is made. */
export const currentUserId = () => untrack(() => current.user?.id);

/** These find out or replace the user, whoever that is. */
const FOR_ANYBODY = /\/(auth\/whoami|auth\/guest|join)$/;

/** All tabs share the cookie, so the server refuses a request that was meant for another user. */
export function namingUser(request: Request): Request {
  const userId = currentUserId();
  if (FOR_ANYBODY.test(request.url)) {
    request.headers.delete(USER_HEADER);
  } else if (userId && !request.headers.has(USER_HEADER)) {
    request.headers.set(USER_HEADER, userId);
  }
  return request;
}
