import { plural, t, tc } from '$lib/i18n';
import { withCommas } from '$lib/ui/words';
import type { Colour, Feedback } from './pegs';

const COLOURS: Record<Colour, string> = {
  red: tc('a peg’s colour', 'red'),
  green: tc('a peg’s colour', 'green'),
  blue: tc('a peg’s colour', 'blue'),
  yellow: tc('a peg’s colour', 'yellow'),
  cyan: tc('a peg’s colour', 'cyan'),
  magenta: tc('a peg’s colour', 'magenta'),
  orange: tc('a peg’s colour', 'orange'),
  white: tc('a peg’s colour', 'white'),
};

/** Only the name is translated. A peg shows, and is typed by, the same letter in every language. */
export const colourName = (colour: Colour) => COLOURS[colour] ?? colour;

export const sayColours = (colours: Colour[]) => withCommas(colours.map(colourName));

export const sayPeg = (colour: Colour | null) =>
  colour ? colourName(colour) : tc('a hole with no peg', 'empty');

export const sayCode = (code: (Colour | undefined)[]) =>
  t('The code: {colours}', {
    colours: withCommas(
      code.map((colour) =>
        colour ? colourName(colour) : tc('a peg of the secret code', 'hidden'),
      ),
    ),
  });

export const sayFeedback = ({ exact, partial }: Feedback) =>
  withCommas([
    plural('{n} in place', '{n} in place', exact),
    plural('{n} misplaced', '{n} misplaced', partial),
  ]);
