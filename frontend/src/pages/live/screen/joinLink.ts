import type { Challenge } from '../../../api/challenges';
import { sharedAddress } from '../../../api/server.svelte';
import { preferences } from '../../../ui/preferences.svelte';

/** A host who prefers the gentler picture passes it on. */
export function joinLink({ code }: Challenge) {
  const query = preferences.picture === 'gentle' ? '?picture=gentle' : '';
  return `${sharedAddress.origin}/join${code ? `/${code}` : ''}${query}`;
}
