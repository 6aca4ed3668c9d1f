/** The order that tiles stand in, where a phrase has words or numbers that read the other way. */
import { isTile, type Cell, type Shape } from './layout';

// These match a phrase in which W is a letter that reads with it, A one against it, and 0 a digit.
const BRACKETED = /(A[^W()]*\([^W()]*)\)/g;
const WORDS = /A(?:[^W]*[A0])?/g;
const NUMBER = /0(?:[.,:/-]?0)*/g;

/** How often each position is turned round: twice for a number in Hebrew in English. */
export function reversalsOf(cells: Cell[], { direction, opposite = [] }: Shape) {
  const kindOf = (cell: Cell) => {
    if (isTile(cell)) return opposite.includes(cell.position) ? 'A' : 'W';
    const mark = cell.characters[0]!;
    return /[\p{Nd}\p{Sc}%°]/u.test(mark) ? '0' : mark[0];
  };
  const kinds = cells.map(kindOf).join('').replace(BRACKETED, '$1A');
  const reversals = cells.map(() => 0);
  for (const { index, 0: run } of kinds.matchAll(WORDS))
    reversals.fill(1, index, index + run.length);
  for (const { index, 0: run } of kinds.matchAll(NUMBER))
    reversals.fill(direction === 'rtl' ? 1 : 2 * reversals[index]!, index, index + run.length);
  return new Map(cells.map(({ position }, index) => [position, reversals[index]!]));
}

/** One line's cells. Lines are cut first, or a run that wraps would begin with its last word. */
export function inDrawingOrder(line: Cell[], reversals: Map<number, number>) {
  const reversed = (cells: Cell[], depth: number) => {
    const runs: Cell[][] = [[]];
    for (const cell of cells) {
      if (reversals.get(cell.position)! >= depth) runs.at(-1)!.unshift(cell);
      else runs.push([cell], []);
    }
    return runs.flat();
  };
  return reversed(reversed(line, 2), 1);
}
