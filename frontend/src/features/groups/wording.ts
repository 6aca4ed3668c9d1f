import type { Challenge } from '$lib/api/challenges';
import { sharedAddress } from '$lib/api/server.svelte';
import { ROOT } from '$lib/links';
import { shortDayOf } from '$lib/ui/dates';

export function titleOf({ title, pace, created_at }: Challenge) {
  const day = shortDayOf(created_at);
  return title ?? (pace === 'live' ? `Live game of ${day}` : `Challenge of ${day}`);
}

export const listOf = (names: string[]) => new Intl.ListFormat('en-GB').format(names);

/** What a student types to have their bot play. */
export const botCommand = (code: string) =>
  `parlour bot run bot.py --code ${code} --url ${sharedAddress.origin}${ROOT}`;
