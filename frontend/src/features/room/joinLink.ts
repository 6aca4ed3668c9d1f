import { sharedAddress } from '$lib/api/server.svelte';
import { links } from '$lib/links';
import { preferences } from '$lib/preferences.svelte';

/** A host who prefers the gentler picture passes it on. */
export function joinLink(code: string | null) {
  const query = preferences.picture === 'gentle' ? '?picture=gentle' : '';
  return sharedAddress.origin + links.join(code) + query;
}
