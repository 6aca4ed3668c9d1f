import { api, call, hasCode, type Schemas } from './client';
import { withRetry } from './retry.svelte';

export type User = Schemas['User'];
type Visit = 'home' | 'rules' | 'credits' | 'analysis';

/** Who the cookie belongs to. Assign to `user` after a signup, a login or a logout. */
export const current = $state<{ user: User | null }>({ user: null });

let userRequest: Promise<unknown> | undefined;
let guestRequest: Promise<User> | undefined;

/** The user, or null for a new visitor. The server is asked once. */
export async function loadUser(): Promise<User | null> {
  userRequest ??= withRetry(({ signal }) => api.GET('/api/v1/auth/whoami', { signal })).then(
    ({ user }) => (current.user = user),
    (error) => {
      userRequest = undefined;
      throw error;
    },
  );
  await userRequest;
  return current.user;
}

/** The user. A new visitor becomes a guest, unasked. */
export async function ensureUser(): Promise<User> {
  await loadUser();
  if (current.user) return current.user;
  guestRequest ??= withRetry(({ signal }) => api.POST('/api/v1/auth/guest', { signal }))
    .then(({ user }) => (current.user = user))
    .finally(() => (guestRequest = undefined));
  return guestRequest;
}

/** Does something that needs a user, as a new guest if the login has ended in the meantime. */
export async function asUser<Result>(work: () => Promise<Result>): Promise<Result> {
  await ensureUser();
  try {
    return await work();
  } catch (error) {
    if (!hasCode(error, 'unauthenticated')) throw error;
    current.user = null;
    await ensureUser();
    return work();
  }
}

/** Never fails: a line missing from the log is not worth troubling the player. */
export async function logVisit(kind: Visit): Promise<void> {
  const log = () => call(api.POST('/api/v1/users/me/activity', { body: { kind } }));
  await asUser(log).catch(() => {});
}
