import { expect, test } from 'vitest';
import type { Challenge } from '$lib/api/challenges';
import { hardest, noteOn, summarise, type Game, type Player } from './marks';

test.each([
  [4, { progress: 'not_begun' }, 'Not begun'],
  [4, { stuck: true, played: 2 }, 'Missed 2 of 2'],
  [4, { stuck: true, played: 1, won: 1, current: { round: 2 } }, 'Stuck on round 2'],
  [4, { played: 1, won: 1, late: 1 }, '2 of 4 done · 1 late'],
  [4, { progress: 'finished', played: 4, won: 3 }, 'Finished'],
  [1, { played: 1, tries: 6 }, 'Not solved'],
  [1, { played: 1, won: 1, tries: 2, hints: 1 }, '2 misses · One hint'],
])('the note under a name says how they are doing: %#', (rounds, standing, expected) => {
  const player = { played: 0, won: 0, late: 0, ...standing } as Player;
  expect(
    noteOn(player, { rounds, void_rounds: [] as number[] } as Challenge, (n) => `${n} misses`),
  ).toBe(expected);
});

test('the hardest rounds are those that many missed, not one that a single player met', () => {
  const outcomes = [['won', 'won'], ['lost'], ['lost', 'lost', 'lost', 'won'], ['playing']];
  const games = outcomes.flatMap((each, index) =>
    each.map((status) => ({ round: index + 1, status, tries: 3, secret: null }) as Game),
  );
  const rounds = [1, 2, 3, 4].map((round) => summarise(round, games));
  expect(hardest(rounds).map(({ round, solved, finished }) => [round, solved, finished])).toEqual([
    [3, 1, 4],
    [2, 0, 1],
  ]);
});
