import { expect, test } from 'vitest';
import type { Schemas } from '$lib/api/client';
import { compare } from './comparison';

function said(played: number, wins: Record<number, number>, points = 0, late = false) {
  const won = Object.values(wins).reduce((sum, each) => sum + each, 0);
  const everybody = { played, won, wins_by_points: wins } as Schemas['DailySummary'];
  return compare(everybody, { status: points ? 'won' : 'lost', points, late }, !late);
}

test.each([
  [said(1, { 140: 1 }, 140), 'You are the first to finish today. Dare a friend!'],
  [said(0, {}, 140, true), 'Nobody else finished this one on its day.'],
  [said(5, { 180: 1, 140: 2, 40: 1 }, 140), 'You did better than 2 of 4 other players.'],
  [said(3, { 140: 2, 40: 1 }, 140), 'You did better than 1 of 2 other players. Nobody beat you.'],
  [said(2, { 140: 2 }, 140), 'You did as well as the one other player.'],
  [said(2, { 140: 1, 40: 1 }, 40), 'The one other player scored more.'],
  [said(2, { 160: 2 }, 140, true), 'All 2 other players solved it too.'],
  [said(3, { 160: 1 }), 'Take heart: 1 of 2 other players did not solve it either.'],
])('a result is set beside the others, never beside itself: %s', (words, expected) => {
  expect(words).toBe(expected);
});
