/** What a teacher or a friend reads from the marks. */
import type { Schemas } from '$lib/api/client';

export type Cell = Schemas['ChallengeMarks'];
type Row = Schemas['MemberMarks'];

const RECENT = 3;

/** Its mark will not rise any more. */
export const isSettled = ({ open, progress }: Cell) => !open || progress === 'finished';

/** Under half of the last three that they have finished or missed. */
export function isBehind({ challenges }: Pick<Row, 'challenges'>) {
  const recent = challenges.filter(isSettled).slice(-RECENT);
  return recent.reduce((margin, { won, rounds }) => margin + 2 * won - rounds, 0) < 0;
}

/** Most points first. Equals share a place. */
export function tableOf<Each extends Pick<Row, 'points' | 'rounds'>>(rows: Each[]) {
  const sorted = [...rows].sort((a, b) => b.points - a.points || +!a.rounds - +!b.rounds);
  return sorted.map((row) => ({
    ...row,
    place: sorted.findIndex(({ points }) => points === row.points) + 1,
  }));
}

/** Whoever had the most points in a challenge. */
export function winnersOf(rows: Row[], id: string) {
  const pointsOf = (row: Row) => row.challenges.find((cell) => cell.challenge === id)?.points ?? 0;
  const most = Math.max(1, ...rows.map(pointsOf));
  return rows.filter((row) => pointsOf(row) === most).map(({ name }) => name);
}
