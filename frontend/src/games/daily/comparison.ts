import type { Schemas } from '$lib/api/client';
import { capitalise } from '$lib/ui/words';

interface Result {
  /** Undefined unless it was won. */
  tries?: number;
  /** A late game is not among everybody's. */
  late: boolean;
  isToday: boolean;
}

const figure = (amount: number) => amount.toLocaleString('en');

/** How a finished daily stands beside everybody else's. `triesName` is such as "rows". */
export function compare(everybody: Schemas['DailySummary'], mine: Result, triesName: string) {
  const { tries, late, isToday } = mine;
  const others = everybody.played - (late ? 0 : 1);
  const solved = everybody.won - (late || tries === undefined ? 0 : 1);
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
  if (tries === undefined) {
    if (solved === others) return `${capitalise(some(solved))} solved it.`;
    return `Take heart: ${some(others - solved)} did not solve it either.`;
  }
  const winsIn = (matches: (theirs: number) => boolean) =>
    Object.entries(everybody.wins_by_tries)
      .filter(([theirs]) => matches(Number(theirs)))
      .reduce((sum, [, wins]) => sum + wins, 0);
  const ahead = winsIn((theirs) => theirs < tries);
  const behind = others - solved + winsIn((theirs) => theirs > tries);
  if (ahead === others) return `${capitalise(some(ahead))} needed fewer ${triesName}.`;
  if (behind === 0) return `You did as well as ${some(others - ahead)}.`;
  const unbeaten = ahead === 0 && behind < others ? ' Nobody beat you.' : '';
  return `You did better than ${some(behind)}.${unbeaten}`;
}
