/** A challenge in the words of its author's pages. */
import type { Challenge } from '$lib/api/challenges';
import { sharedAddress } from '$lib/api/server.svelte';
import { ROOT } from '$lib/links';
import { timeOf } from '$lib/ui/dates';

export const nameOf = (challenge: Challenge, gameTitle: string) =>
  challenge.title ?? `${gameTitle}, ${challenge.level}`;

/** "Friday 1 January, 23:59", where the reader is. */
export function momentOf(moment: string) {
  const date = new Date(moment);
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : 'numeric';
  const day = date.toLocaleDateString('en-GB', {
    weekday: 'long',
    day: 'numeric',
    month: 'long',
    year,
  });
  return `${day.replace(',', '')}, ${timeOf(moment)}`;
}

export function stateOf({ status, ends_at }: Challenge) {
  if (!ends_at) return status === 'closed' ? 'Played to the end' : 'No deadline';
  return `${status === 'closed' ? 'Closed on' : 'Open until'} ${momentOf(ends_at)}`;
}

/** What a student types to have their bot play. */
export const botCommand = (code: string) =>
  `parlour bot run bot.py --code ${code} --url ${sharedAddress.origin}${ROOT}`;

export const DELETION_WARNING =
  'Its code, its link and its report go for good. A class list goes too, with its slips and all ' +
  'their games. Anybody else keeps their own games of it.';
