import { expect, test } from 'vitest';
import { isBehind, tableOf, type Cell } from './marks';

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
