import { expect, test } from 'vitest';
import type { Schemas } from '$lib/api/client';
import { compare } from './comparison';

function said(played: number, wins: Record<number, number>, tries?: number, late = false) {
  const won = Object.values(wins).reduce((sum, each) => sum + each, 0);
  const everybody = { played, won, wins_by_tries: wins } as Schemas['DailySummary'];
  return compare(everybody, { tries, late, isToday: !late }, 'rows');
}

test.each([
  [said(1, { 3: 1 }, 3), 'You are the first to finish today. Dare a friend!'],
  [said(0, {}, 3, true), 'Nobody else finished this one on its day.'],
  [said(5, { 1: 1, 3: 2, 4: 1 }, 3), 'You did better than 2 of 4 other players.'],
  [said(3, { 3: 2, 4: 1 }, 3), 'You did better than 1 of 2 other players. Nobody beat you.'],
  [said(2, { 3: 2 }, 3), 'You did as well as the one other player.'],
  [said(2, { 2: 2 }, 3, true), 'All 2 other players needed fewer rows.'],
  [said(3, { 2: 1 }), 'Take heart: 1 of 2 other players did not solve it either.'],
])('a result is set beside the others, never beside itself: %s', (words, expected) => {
  expect(words).toBe(expected);
});
