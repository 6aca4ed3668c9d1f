import type { Schemas } from '../../api/client';

export type MastermindSession = Schemas['MastermindSession'];
export type Feedback = Schemas['MastermindFeedback'];
export type Colour = Schemas['MastermindHint']['colour'];

/** Each colour's paint, and whether its letter must be light to be read on it. */
export const PEG_STYLES: Record<Colour, { paint: string; dark?: true }> = {
  red: { paint: '#cf322b', dark: true },
  green: { paint: '#4cc168' },
  blue: { paint: '#2b63d9', dark: true },
  yellow: { paint: '#f5d33f' },
  cyan: { paint: '#5fdbe8' },
  magenta: { paint: '#b52fa5', dark: true },
  orange: { paint: '#f58f2e' },
  white: { paint: '#f7f4ec' },
};

export const sayFeedback = ({ exact, partial }: Feedback) =>
  `${exact} in place, ${partial} misplaced`;
