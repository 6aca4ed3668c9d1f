import { t } from '$lib/i18n';
import type { Interruption } from '$lib/identity/current.svelte';

export function describeInterruption(interruption: Interruption) {
  switch (interruption.kind) {
    case 'login_ended':
      return {
        title: t('Your login has ended'),
        says: t(
          'You were here as {name}. A new password, a logout or a long absence will do that. Log in, and we shall carry on from this very page.',
          { name: interruption.username },
        ),
      };
    case 'account_deleted':
      return {
        title: t('Your account has been deleted'),
        says: t('You were here as {name}. That account is gone for good, and its games with it.', {
          name: interruption.username,
        }),
      };
    case 'signup_unanswered':
      return {
        title: t('Your signup was cut off'),
        says: t(
          'You were signing up as {name} when the line went dead. Give that name and password once more, and your games will be there.',
          { name: interruption.username },
        ),
      };
    case 'cookies_blocked':
      return {
        title: t('Cookies are blocked'),
        says: t(
          'I need one cookie to tell your games from everybody else’s, and this browser will not keep it. Allow cookies for this site, and try again.',
        ),
      };
  }
}
