import { expect, test, vi } from 'vitest';
import type { Session } from '$lib/api/games';
import type { LoadedGame } from './interface';
import number from './number/view';
import { shareText } from './share';
import wheel from './wheel/view';

vi.hoisted(() => vi.stubGlobal('location', new URL('https://example.org')));

function shared(view: object, tries: number, session: object) {
  const game = { title: 'The game', view, levels: [{ level: 'normal', tries }] };
  const whole = { mode: 'classic', level: 'normal', status: 'won', hints: [], ...session };
  return shareText(whole as unknown as Session, game as LoadedGame).split('\n');
}
const turn = (guess: string, ...positions: number[]) => ({ guess, feedback: { positions } });

test('the number game shares neither higher nor lower', () => {
  const turns = ['too_low', 'too_high', 'correct'].map((result) => ({ feedback: { result } }));
  expect(shared(number, 5, { turns, tries_left: 2, squares: ['🟥🟥🟩⬜⬜'] })).toEqual([
    'Parlour: The game, Normal',
    'Solved in three guesses.',
    '🟥🟥🟩⬜⬜',
    'https://example.org',
  ]);
});

test('a wrong phrase is shared as itself, and not as six misses', () => {
  const turns = [turn('E', 1), turn('Z'), turn('sea')];
  const lines = shared(wheel, 6, { status: 'lost', turns, tries_left: 0, board: { misses: 6 } });
  expect(lines.slice(1, -1)).toEqual(['Lost on a wrong phrase, with one miss.']);
});

test('hints have a sentence of their own, and a level that is not known keeps its name', () => {
  const session = { level: 'odd', status: 'forfeited', turns: [turn('E', 1)], hints: [{}, {}] };
  expect(shared(wheel, 6, session).slice(0, -1)).toEqual([
    'Parlour: The game, odd',
    'Given up after one guess. Two hints taken.',
  ]);
});
