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

/** As on its podium: the most points, and of those the quickest. */
export function winnersOf(rows: Row[], id: string) {
  const results = rows
    .flatMap(({ name, challenges }) => challenges.map((cell) => ({ ...cell, name })))
    .filter(({ challenge, points }) => challenge === id && points)
    .sort((one, other) => other.points - one.points || one.seconds - other.seconds);
  const [best] = results;
  return results
    .filter(({ points, seconds }) => points === best!.points && seconds === best!.seconds)
    .map(({ name }) => name);
}
