import { stored } from '$lib/storage.svelte';

/** This page acts only with the token under Authorize, so trying things leaves the site's login alone. */

const SCHEME = 'token';
const GIVES_TOKEN = /\/auth\/(guest|signup|login)$/;
const ENDS_TOKEN = /\/(auth\/logout|users\/me\/delete)$/;

/** The little of Swagger UI that is used here. It ships no types for it. */
export interface Authorizer {
  preauthorizeApiKey(scheme: string, token: string): void;
  authActions: { logout(schemes: string[]): void };
  authSelectors: { authorized(): { getIn(path: string[]): string | undefined } };
  getStore(): { subscribe(listener: () => void): void };
}

interface Answer {
  ok?: boolean;
  url?: string;
  body?: { token: string };
}

/** Without credentials, the browser neither sends the cookie nor keeps one that comes back. */
export const withoutCookie = <Sent>(request: Sent) => ({ ...request, credentials: 'omit' });

/** Puts a token that has just been given under Authorize, and takes away one that has ended. */
export function followToken(ui: Authorizer, { ok, url = '', body }: Answer) {
  if (ok && body && GIVES_TOKEN.test(url)) ui.preauthorizeApiKey(SCHEME, body.token);
  if (ok && ENDS_TOKEN.test(url)) ui.authActions.logout([SCHEME]);
}

/** A guest's token is the only key to their game, so it outlasts a reload of this tab. */
export function keepToken(ui: Authorizer) {
  const kept = stored<string>('sessionStorage', 'docs-token');
  const token = kept.get();
  if (token) ui.preauthorizeApiKey(SCHEME, token);
  ui.getStore().subscribe(() => kept.set(ui.authSelectors.authorized().getIn([SCHEME, 'value'])));
}
