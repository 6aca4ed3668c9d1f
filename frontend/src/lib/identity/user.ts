/** Finding out who the user is, and following every change of user, made here or elsewhere. */
import { api, http, type Schemas } from '../api/client';
import { ApiError, hasCode, type Problem } from '../api/errors';
import { newKey } from '../api/retry.svelte';
import { stored } from '../storage.svelte';
import { current, type Interruption, type User } from './current.svelte';

export { current, type User };

type Visit = 'home' | 'rules' | 'credits' | 'analysis';

/** Why the server is asked: the app has started, this tab has changed the user, or something else has. */
type Cause = 'start' | 'entered' | 'switched' | 'left' | 'elsewhere';

/** Who this browser was last. Without it, an ended login would look like a new visitor. */
export const lastUser = stored<User>('localStorage', 'user');

/** A signup that was sent, and may have been carried out. */
export const unansweredSignup = stored<{ username: string; key: string }>('localStorage', 'signup');

let userRequest: Promise<unknown> | undefined;
let guestRequest: Promise<unknown> | undefined;
let lastRefresh: Promise<unknown> = Promise.resolve();

/** Asks the server who the user is. One at a time, so that an old answer never has the last word. */
function refreshUser(cause: Cause): Promise<void> {
  const refresh = lastRefresh.then(async () => {
    const { user } = await api.get('/auth/whoami', { retry: true });
    setUser(user, cause, user ? undefined : await interruptionAfter(cause));
  });
  lastRefresh = refresh.catch(() => {});
  return refresh;
}

function setUser(user: User | null, cause: Cause, interruption?: Interruption) {
  const before = current.user;
  // A visitor who becomes a guest is the same person, and may be halfway through a form.
  const samePerson =
    (before?.id === user?.id && before?.guest === user?.guest) ||
    (!before && !current.interruption && user?.guest && !user.seat && cause !== 'switched');

  // A browser can forget its storage and keep its cookie. A pupil then has the wrong page.
  if (cause === 'start' && user?.seat && !lastUser.get()?.seat) current.changes++;
  if (cause === 'left' || user?.guest === false) unansweredSignup.set(undefined);
  if (user) lastUser.set(user);
  else if (cause === 'left') lastUser.set(undefined);

  Object.assign(current, { user, interruption, outdated: false });
  if (cause === 'left' || (cause !== 'start' && !samePerson)) {
    current.changes++;
    current.changedElsewhere = cause === 'elsewhere' || (cause === 'left' && user !== null);
  }
}

async function interruptionAfter(cause: Cause): Promise<Interruption | undefined> {
  if (cause === 'left') return;
  if (cause === 'entered' || cause === 'switched') return { kind: 'cookies_blocked' };
  const signup = unansweredSignup.get();
  if (signup) return { kind: 'signup_unanswered', username: signup.username };
  const account = [current.user, lastUser.get()].find((user) => user?.guest === false);
  if (!account) return current.interruption;
  const { username } = account;
  return { kind: (await isDeleted(username)) ? 'account_deleted' : 'login_ended', username };
}

/** Every account has a public scoreboard, so no login is needed to tell. */
function isDeleted(username: string): Promise<boolean> {
  return api.get('/users/{username}/scores', { path: { username }, retry: true }).then(
    () => false,
    (error) => hasCode(error, 'not_found'),
  );
}

// A refusal is held back until the tab has caught up, so that the old page never shows it.
http.use({
  async onResponse({ response }) {
    if (response.status !== 401 && response.status !== 409) return;
    const problem: Partial<Problem> = await response
      .clone()
      .json()
      .catch(() => ({}));
    if (problem.code === 'unauthenticated' || problem.code === 'user_changed') {
      await refreshUser('elsewhere').catch(() => {});
    }
  },
});

/** Catches up with another tab. What the last user had on the screen goes at once, even offline. */
export function followOtherTabs() {
  current.outdated ||= !!current.user && current.user.id !== lastUser.get()?.id;
  refreshUser('elsewhere').catch(() => {});
}

/** For when this tab has had the cookie given to somebody else, or with `left` to nobody. */
export function followSwitch(cause: 'switched' | 'left') {
  current.outdated = true;
  lastUser.set(undefined);
  unansweredSignup.set(undefined);
  return refreshUser(cause);
}

/** Release 1.1.0 kept a pupil's login in the tab, above the cookie. It takes the cookie's place. */
async function adoptTabLogin() {
  const tab = stored<{ token?: string }>('sessionStorage', 'tab');
  if (!tab.get()) return;
  const headers = { Authorization: `Bearer ${tab.get()?.token}` };
  await api.post('/auth/switch', { body: {}, headers, retry: true });
  tab.set(undefined);
  lastUser.set(undefined);
}

/** The user, or null for a new visitor. The server is asked once. */
export async function loadUser(): Promise<User | null> {
  userRequest ??= adoptTabLogin()
    .then(() => refreshUser('start'))
    .catch((error) => {
      userRequest = undefined;
      throw error;
    });
  await userRequest;
  return current.user;
}

async function createGuest() {
  await api.post('/auth/guest', { retry: true });
  // The cookie may have been refused, or another tab may have logged in first.
  await refreshUser('entered');
  if (current.user?.guest === false) current.changedElsewhere = true;
}

/** The user. A new visitor becomes a guest, unasked; somebody whose login has ended does not. */
export async function ensureUser(): Promise<User> {
  const known = await loadUser();
  if (known) return known;
  if (!current.interruption) {
    await (guestRequest ??= createGuest().finally(() => (guestRequest = undefined)));
  }
  if (!current.user?.guest) throw new ApiError(401);
  return current.user;
}

/** Does something that needs a user. A guest whom the server has forgotten does it as a new one. */
export async function asUser<Result>(work: () => Promise<Result>): Promise<Result> {
  const { id, guest, seat } = await ensureUser();
  try {
    return await work();
  } catch (error) {
    // One who has given way is no longer the last user, and their work is not the next one's.
    const forgotten =
      guest && !seat && hasCode(error, 'unauthenticated') && lastUser.get()?.id === id;
    if (!(forgotten && (await ensureUser()).guest)) throw error;
    return work();
  }
}

export async function logIn(body: Schemas['Login']) {
  await api.post('/auth/login', { body });
  await refreshUser('entered');
}

export async function signUp(body: Schemas['Signup']) {
  const earlier = unansweredSignup.get();
  const key = earlier?.key ?? newKey();
  unansweredSignup.set({ username: body.username, key });
  try {
    await api.post('/auth/signup', { body, retry: true, key });
  } catch (error) {
    // A refusal is an answer. After a fault in the server, there is no telling.
    if (error instanceof ApiError && error.status < 500) unansweredSignup.set(earlier);
    throw error;
  }
  await refreshUser('entered');
}

export async function logOut() {
  await api.post('/auth/logout').catch((error) => {
    // A login that has already ended is as good as logged out.
    if (!hasCode(error, 'unauthenticated')) throw error;
  });
  await forgetUser();
}

/** Makes this browser a new visitor, once its login is over and the player has accepted that. */
export const forgetUser = () => refreshUser('left');

/** Looking makes nobody a guest. Never fails: a line of the log is not worth troubling the player. */
export async function logVisit(kind: Visit): Promise<void> {
  const log = () => api.post('/users/me/activity', { body: { kind } });
  await loadUser()
    .then((user) => user && asUser(log))
    .catch(() => {});
}
