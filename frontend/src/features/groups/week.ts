/** What friends read from their week of dailies. */
import type { Schemas } from '$lib/api/client';
import { datePart } from '$lib/ui/dates';

export type WeekRow = Schemas['WeekRow'];

export const weekBefore = (date: string) =>
  new Date(Date.parse(date) - 7 * 24 * 3600_000).toISOString().slice(0, 10);

/** Nobody wins a week without a point. */
export const leadersOf = (rows: WeekRow[]) =>
  rows.filter(({ place, points }) => place === 1 && points);

/** It has no link, since the group's would let any reader in. */
export function weekAsText(group: string, rows: WeekRow[]) {
  const monday = datePart(rows[0]!.days[0]!.date, { day: 'numeric', month: 'long' });
  const played = rows.filter(({ days }) => days.some(({ games }) => games.length));
  const square = ({ games, points }: Schemas['WeekDay']) =>
    points ? '🟩' : games.length ? '🟥' : '⬜';
  return [
    `Parlour: ${group}, the week of ${monday}`,
    ...played.map(
      (row) => `${row.days.map(square).join('')} ${row.place}. ${row.name}: ${row.points}`,
    ),
  ].join('\n');
}
