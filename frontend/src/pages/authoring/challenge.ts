/** What the author's pages share: a challenge in words, and reading its lists whole. */
import type { Schemas } from '../../api/client';
import { sharedAddress } from '../../api/server.svelte';
import { timeOf } from '../../ui/dates';

export type Challenge = Schemas['Challenge'];

export const pathOf = ({ id }: { id: string }) => ({ params: { path: { id } } });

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
  `parlour bot run bot.py --code ${code} --url ${sharedAddress.origin}`;

export const DELETION_WARNING =
  'Its code, its link and its report go for good. A class list goes too, with its slips and all ' +
  'their games. Anybody else keeps their own games of it.';

type Paging = { cursor?: string; limit: number };

/** Every item of one of the API's lists, or enough of them to show that it has more than `most`. */
export async function allOf<Item>(
  load: (query: Paging) => Promise<{ items: Item[]; next_cursor: string | null }>,
  most = Infinity,
) {
  const all: Item[] = [];
  let cursor: string | undefined;
  do {
    const { items, next_cursor } = await load({ cursor, limit: 200 });
    all.push(...items);
    cursor = next_cursor ?? undefined;
  } while (cursor && all.length <= most);
  return all;
}
