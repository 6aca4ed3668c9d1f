import type { Schemas } from '$lib/api/client';
import { capitalise } from '$lib/ui/words';

/** A late game is not among everybody's, and earns no points. */
type Result = Pick<Schemas['DailyGame'], 'status' | 'points' | 'late'>;

const NOBODY_ELSE = 'Nobody solved this one on its day.';

const figure = (amount: number) => amount.toLocaleString('en');

/** How a finished daily stands beside everybody else's: by points, so that a hint has its price. */
export function compare(everybody: Schemas['DailySummary'], mine: Result, isToday: boolean) {
  const { late } = mine;
  const [won, points] = [mine.status === 'won', mine.points ?? 0];
  const others = everybody.played - (late ? 0 : 1);
  const solved = everybody.won - (late || !won ? 0 : 1);
  if (others < 1) {
    return isToday
      ? 'You are the first to finish today. Dare a friend!'
      : 'Nobody else finished this one on its day.';
  }
  function some(amount: number) {
    if (others === 1) return 'the one other player';
    const which = amount === others ? 'all' : `${figure(amount)} of`;
    return `${which} ${figure(others)} other players`;
  }
  if (won && late) return solved ? `${capitalise(some(solved))} solved it too.` : NOBODY_ELSE;
  if (!won) {
    if (solved === others) return `${capitalise(some(solved))} solved it.`;
    return `Take heart: ${some(others - solved)} did not solve it either.`;
  }
  const winsIn = (matches: (theirs: number) => boolean) =>
    Object.entries(everybody.wins_by_points)
      .filter(([theirs]) => matches(Number(theirs)))
      .reduce((sum, [, wins]) => sum + wins, 0);
  const ahead = winsIn((theirs) => theirs > points);
  const behind = others - solved + winsIn((theirs) => theirs < points);
  if (ahead === others) return `${capitalise(some(ahead))} scored more.`;
  if (behind === 0) return `You did as well as ${some(others - ahead)}.`;
  const unbeaten = ahead === 0 && behind < others ? ' Nobody beat you.' : '';
  return `You did better than ${some(behind)}.${unbeaten}`;
}
