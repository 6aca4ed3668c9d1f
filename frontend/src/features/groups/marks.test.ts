import { expect, test } from 'vitest';
import { isBehind, tableOf, winnersOf, type Cell } from './marks';

const closed = (won: number) => ({ won, rounds: 10, open: false, progress: 'finished' }) as Cell;
const notBegun = (open: boolean) => ({ won: 0, rounds: 10, open, progress: 'not_begun' }) as Cell;

test('a pupil is behind on their last three marks, whatever came before', () => {
  expect(isBehind({ challenges: [10, 10, 10, 4, 5, 5].map(closed) })).toBe(true);
  expect(isBehind({ challenges: [0, 0, 0, 5, 5, 5].map(closed) })).toBe(false);
});

test('homework counts against a pupil only once it has closed', () => {
  expect(isBehind({ challenges: [closed(6), notBegun(true)] })).toBe(false);
  expect(isBehind({ challenges: [closed(6), notBegun(false)] })).toBe(true);
  expect(isBehind({ challenges: [] })).toBe(false);
});

test('friends with equal points share a place', () => {
  const table = tableOf([5, 9, 9, 0].map((points) => ({ points, rounds: 1 })));
  expect(table.map(({ place }) => place)).toEqual([1, 1, 3, 4]);
});

test('a night is won by the most points, and of those by the quickest', () => {
  const row = (name: string, points: number, seconds: number) =>
    ({ name, challenges: [{ challenge: 'a', points, seconds }] }) as never;
  const rows = [row('Mum', 9, 5), row('Dad', 9, 4), row('Gran', 8, 1)];
  expect([winnersOf(rows, 'a'), winnersOf([row('Mum', 0, 0)], 'a')]).toEqual([['Dad'], []]);
});
