/** What friends read from their week of dailies. */
import type { Schemas } from '$lib/api/client';
import { addDays } from '$lib/calendar';
import { t } from '$lib/i18n';
import { datePart } from '$lib/ui/dates';

const HOUR_MS = 3600_000;

export type WeekRow = Schemas['WeekRow'];

export const hasPlayed = ({ days }: WeekRow) => days.some(({ games }) => games.length);

/** Nobody wins a week alone, or without a point. */
export const leadersOf = (rows: WeekRow[]) =>
  rows.filter(hasPlayed).length > 1
    ? rows.filter(({ place, points }) => place === 1 && points)
    : [];

/** The server takes Sunday's games until 13:00 UTC on Monday. */
export const isSettled = ({ days }: WeekRow, now: number) =>
  now >= Date.parse(addDays(days[0]!.date, 7)) + 13 * HOUR_MS;

/** It has no link, since the group's would let any reader in. */
export function weekAsText(group: string, rows: WeekRow[]) {
  const monday = datePart(rows[0]!.days[0]!.date, { day: 'numeric', month: 'long' });
  const played = rows.filter(hasPlayed);
  const square = ({ games, points }: Schemas['WeekDay']) =>
    points ? '🟩' : games.length ? '🟥' : '⬜';
  return [
    t('Parlour: {group}, the week of {date}', { group, date: monday }),
    ...played.map(
      (row) => `${row.days.map(square).join('')} ${row.place}. ${row.name}: ${row.points}`,
    ),
  ].join('\n');
}
