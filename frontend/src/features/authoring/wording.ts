/** A challenge in the words of its author's pages. */
import type { Challenge } from '$lib/api/challenges';
import { momentOf } from '$lib/ui/dates';

export const nameOf = (challenge: Challenge, gameTitle: string) =>
  challenge.title ?? `${gameTitle}, ${challenge.level}`;

export function stateOf({ status, ends_at }: Challenge) {
  if (!ends_at) return status === 'closed' ? 'Played to the end' : 'No deadline';
  return `${status === 'closed' ? 'Closed on' : 'Open until'} ${momentOf(ends_at)}`;
}

export const DELETION_WARNING =
  'Its code, its link and its marks go for good, and so does a class list that was made for it ' +
  'alone. Players keep their own games, and can finish one that is under way.';
