import type { Schemas } from '$lib/api/client';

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

/** The pegs in "rgb" or "red, green, blue", with null for whatever is none of these colours. */
export function readPegs(text: string, colours: Colour[]): (Colour | null)[] {
  const named = (start: string) => colours.find((colour) => colour.startsWith(start)) ?? null;
  return (text.toLowerCase().match(/[^\s,;]+/g) ?? []).flatMap((word) => {
    const initials = [...word].map(named);
    // "gr" is two pegs, and "gre" is on its way to being one.
    return initials.includes(null) && named(word) ? [named(word)] : initials;
  });
}

export const initialsOf = (pegs: (Colour | null)[]) => pegs.map((peg) => peg?.[0] ?? '_').join('');

/** Pins stand in one line, where they can be largest, unless they would crowd out the pegs. */
export const pinColumns = (pegs: number) => (pegs > 6 ? pegs / 2 : pegs);
