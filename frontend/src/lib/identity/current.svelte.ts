/** Who is playing. `user.ts` keeps it up to date. */
import { untrack } from 'svelte';
import type { components } from '../api/schema';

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
  /** Whether the last change was not this tab's doing, and the player has yet to see the notice. */
  changedElsewhere: boolean;
}

export const current = $state<Identity>({
  user: null,
  outdated: false,
  changes: 0,
  changedElsewhere: false,
});

/** Untracked, or whatever sends a request as it loads would load again when a guest is made. */
export const currentUserId = () => untrack(() => current.user?.id);
