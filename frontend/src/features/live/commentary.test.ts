import { expect, test } from 'vitest';
import type { Challenge } from '$lib/api/challenges';
import { leadLine, podiumLine, revealLine, roundLine } from './commentary';
import { standingsBefore, stateOf, tallyOf, type Player, type Round } from './rounds';
import { medallists } from '$features/room/ranking';

const OPENED = Date.parse('2027-01-05T20:00Z');
const open = { number: 2, open: true, opened_at: new Date(OPENED).toJSON() } as Round;
const closed = { ...open, open: false };

let arrivals = 0;
function player(name: string, game?: object, more = {}) {
  const live_game = game && { round: 2, ...game };
  return { name, player: `${++arrivals}`, points: 0, seconds: 0, live_game, ...more } as Player;
}
const won = (seconds: number, points = 100) => ({ status: 'won', seconds, points });
const plain = (line: string) => line.replace(/[\u2068\u2069]/g, '');

test('whoever has not begun is waited for, and after ten seconds is away', () => {
  const behind = player('Ann', { ...won(1), round: 1 });
  expect(stateOf(behind, open, OPENED + 9_999)).toBe('arriving');
  expect(stateOf(behind, open, OPENED + 10_000)).toBe('away');
});

test('a game that the round cut off, or that was won after it, is out of time', () => {
  for (const game of [{ status: 'playing' }, { ...won(40), late: true }])
    expect(stateOf(player('Ann', game), closed, OPENED)).toBe('out_of_time');
});

test('the host names the one player whom the room waits for', () => {
  const players = [player('Ann', won(3)), player('Bob', { status: 'playing' }), player('Cyd')];
  const line = roundLine({} as Challenge, open, tallyOf(players, open, OPENED + 20_000), false);
  expect(plain(line)).toBe('We wait only for Bob. Nobody stare.');
});

test.each([
  [[{ status: 'lost' }], 'Nobody found it. The house is quietly delighted.'],
  [[won(3), undefined], 'Ann found it in three seconds.'],
  [[won(3), { status: 'lost' }], 'Only Ann found it, and in three seconds.'],
  [[won(3), won(0.2)], 'Everybody found it. Bob was quickest, in one second.'],
])('the reveal counts only those who were there: %#', (games, expected) => {
  const players = games.map((game, index) => player(['Ann', 'Bob'][index]!, game));
  expect(plain(revealLine(closed, tallyOf(players, closed, OPENED)))).toBe(expected);
});

test('the standings before a round leave out its points, and show who took the lead', () => {
  const ann = player('Ann', undefined, { points: 160, seconds: 9, place: 2 });
  const bob = player('Bob', won(4, 180), { points: 180, seconds: 4, place: 1 });
  const before = standingsBefore([bob, ann], closed);
  expect(before.map(({ name, points, place }) => [name, points, place])).toEqual([
    ['Ann', 160, 1],
    ['Bob', 0, 2],
  ]);
  expect(plain(leadLine([bob, ann], closed))).toBe('Bob takes the lead.');
});

test('the podium has everybody in a room of three, and otherwise only those who scored', () => {
  const room = [100, 100, 0, 0].map((points, at) =>
    player(`P${at}`, undefined, { points, place: at + 1 }),
  );
  expect([medallists(room.slice(0, 3)).length, medallists(room).length]).toEqual([3, 2]);
  expect(plain(podiumLine(room))).toBe('Level on points, but P0 was quicker, and wins.');
  expect(podiumLine(room.slice(2))).toContain('Not a point between you');
});
