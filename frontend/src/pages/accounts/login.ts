import { api, call } from '../../api/client';
import { current, type User } from '../../api/user.svelte';
import { address, navigate } from '../../router.svelte';

export const signupIsOpen = async () => (await call(api.GET('/api/v1/server'))).signup;

/** Lets the user in, and returns them to the page that `?next=` names, if it is one of ours. */
export function finishLogin(user: User) {
  const next = address.searchParams.get('next') ?? '';
  current.user = user;
  navigate(/^(\/[\w-]+)+$/.test(next) ? next : '/', { replace: true });
}
