import { expect, test } from 'vitest';
import { stageLine } from './commentary';
import { rankingOf, sceneOf } from './scene';
import type { Show } from './show.svelte';

const seat = (name: string, purse = 0, bank = 0) => ({ id: name, name, purse, bank });
const after = (last: object, more: object) =>
  ({
    round: 1,
    rounds: 3,
    turn: 0,
    moves: ['spin'],
    vowels: ['A'],
    board: { template: '___', tried: ['T'] },
    seats: [seat('Ann', 900), seat('Ben')],
    solved: [],
    moved_at: '2027-01-01T00:00:00Z',
    last: { seat: 0, money: 0, finished: null, ...last },
    ...more,
  }) as unknown as Show;

test('while the wheel turns, a Bankrupt looks and sounds just as a spin of money does', () => {
  const money = after(
    { move: 'spin' },
    { wedge: { kind: 'money', value: 600 }, moves: ['consonant'] },
  );
  const bankrupt = after(
    { move: 'spin', money: -900 },
    { wedge: { kind: 'bankrupt' }, turn: 1, seats: [seat('Ann'), seat('Ben')] },
  );
  const [one, other] = [money, bankrupt].map((show) => {
    const scene = sceneOf(show, false);
    return [scene, stageLine(show, scene)];
  });
  expect(one).toEqual(other);
  expect(stageLine(bankrupt, sceneOf(bankrupt, true))).toMatch(
    /Bankrupt! Ann loses 900.*Over to Ben/,
  );
});

test('a solved phrase stays on the board before the next round does', () => {
  const finished = { template: 'T__' };
  const show = after(
    { move: 'solve', finished },
    { round: 2, turn: 1, solved: [{ secret: 'Tea' }] },
  );
  expect(sceneOf(show, false)).toMatchObject({ round: 1, turn: 0, board: finished, moves: [] });
  expect(sceneOf(show, true)).toMatchObject({ round: 2, turn: 1, solved: undefined });
});

test('equal banks share a place', () => {
  const seats = [seat('Ann', 0, 0), seat('Ben', 0, 1000), seat('Cy', 0, 1000)];
  expect(rankingOf({ seats } as Show).map(({ place }) => place)).toEqual([1, 1, 3]);
});
