import type { Schemas } from '$lib/api/client';
import { tc } from '$lib/i18n';

export type NumberSession = Schemas['NumberSession'];
export type Result = Schemas['NumberFeedback']['result'];

export const RESULTS: Record<Result, string> = {
  too_low: tc('a guess at a number', 'too low'),
  correct: tc('a guess at a number', 'correct'),
  too_high: tc('a guess at a number', 'too high'),
};

/** On the hard level, keeping track of the range is the player's job. */
export const showsRange = ({ level, status }: NumberSession) =>
  level !== 'hard' || status !== 'playing';
