import { expect, test } from 'vitest';
import type { Schemas } from '$lib/api/client';
import type { Session } from '$lib/api/games';
import { unusedHints, verdict } from './verdict';

function said(session: Partial<Session>, skills: number[], luck = 50) {
  const skill = skills.reduce((sum, each) => sum + each) / skills.length;
  const review = { skill, luck, turns: skills.map((skill) => ({ skill })) };
  return verdict(review as Schemas['Review'], { hints_left: 0, ...session } as Session);
}

test.each([
  ['Well played. I resent it', said({ status: 'won' }, [100, 100])],
  ['no help from fortune', said({ status: 'won' }, [100, 100], 20)],
  ['fortune did much of the lifting', said({ status: 'won' }, [30, 60], 90)],
  ['too proud to ask for help', said({ status: 'lost', hints_left: 2 }, [100, 100], 10)],
  ['Lost, though the guesses', said({ status: 'lost' }, [100, 100])],
  ['Lost, and there were better guesses', said({ status: 'lost' }, [100, 0, 100, 100, 100])],
  ['Lost on the last guess', said({ status: 'lost' }, [100, 100, 100, 100, 10])],
  ['You gave up', said({ status: 'forfeited' }, [100])],
  ['A good try', said({ status: 'lost', level: 'easy' }, [0, 0])],
])('the verdict fits how the game ended: %s', (expected, words) => {
  expect(words).toContain(expected);
});

test('only a game that was not won is told of its unused hints', () => {
  const advice = (status: string, hints_left: number) =>
    unusedHints({ status, hints_left } as Session);
  expect(advice('lost', 2)).toContain('You left two hints unused.');
  expect(advice('forfeited', 1)).toContain('You left one hint unused.');
  expect([advice('lost', 0), advice('won', 2)]).toEqual([undefined, undefined]);
});
