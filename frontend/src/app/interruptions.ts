import type { Interruption } from '$lib/identity/current.svelte';

export function describeInterruption(interruption: Interruption) {
  switch (interruption.kind) {
    case 'login_ended':
      return {
        title: 'Your login has ended',
        says: `You were here as ${interruption.username}. A new password, a logout or a long absence will do that. Log in, and we shall carry on from this very page.`,
      };
    case 'account_deleted':
      return {
        title: 'Your account has been deleted',
        says: `You were here as ${interruption.username}. That account is gone for good, and its games with it.`,
      };
    case 'signup_unanswered':
      return {
        title: 'Your signup was cut off',
        says: `You were signing up as ${interruption.username} when the line went dead. Give that name and password once more, and your games will be there.`,
      };
    case 'cookies_blocked':
      return {
        title: 'Cookies are blocked',
        says: 'I need one cookie to tell your games from everybody else’s, and this browser will not keep it. Allow cookies for this site, and try again.',
      };
  }
}
