import type { Schemas } from '$lib/api/client';

export type NumberSession = Schemas['NumberSession'];
export type Result = Schemas['NumberFeedback']['result'];

export const RESULTS: Record<Result, string> = {
  too_low: 'too low',
  correct: 'correct',
  too_high: 'too high',
};

/** On the hard level, keeping track of the range is the player's job. */
export const showsRange = ({ level, status }: NumberSession) =>
  level !== 'hard' || status !== 'playing';

export const sayRange = ({ low, high }: Schemas['NumberBoard']) =>
  low === high ? `${low}` : `from ${low} to ${high}`;
