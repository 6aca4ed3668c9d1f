import { plural, richPlural, t, tc } from '$lib/i18n';
import type { GameBoards } from '../controller.svelte';
import type { GameView } from '../interface';
import Board from './Board.svelte';
import Example from './Example.svelte';
import Guess from './Guess.svelte';
import NightmareBoard from './NightmareBoard.svelte';
import type { Colour, MastermindSession } from './pegs';
import Puzzle from './Puzzle.svelte';
import { sayColours, sayFeedback } from './words';

const hintsOf = (peg: number): Record<Colour, string> => ({
  red: t('I lift a corner of the screen: peg {peg} is red.', { peg }),
  green: t('I lift a corner of the screen: peg {peg} is green.', { peg }),
  blue: t('I lift a corner of the screen: peg {peg} is blue.', { peg }),
  yellow: t('I lift a corner of the screen: peg {peg} is yellow.', { peg }),
  cyan: t('I lift a corner of the screen: peg {peg} is cyan.', { peg }),
  magenta: t('I lift a corner of the screen: peg {peg} is magenta.', { peg }),
  orange: t('I lift a corner of the screen: peg {peg} is orange.', { peg }),
  white: t('I lift a corner of the screen: peg {peg} is white.', { peg }),
});

export default {
  Board,
  NightmareBoard,
  Example,
  Guess,
  Puzzle,
  sayTries: (n) => plural('{count} row', '{count} rows', n),
  sayTriesLeft: (n) => plural('{count} row left.', '{count} rows left.', n),
  triesLeftLabel: (n) => richPlural('<b>{n}</b> row left', '<b>{n}</b> rows left', n),
  triesHeading: tc('heading: how many were used', 'Rows'),
  spreadCaption: t('How many rows your dailies took'),
  saySolved: (n) => plural('Solved in {count} row', 'Solved in {count} rows', n),
  sayUnsolved: (n) => ({
    after: plural('After {count} row', 'After {count} rows', n),
    lost: plural('Lost after {count} row', 'Lost after {count} rows', n),
    forfeited: plural('Given up after {count} row', 'Given up after {count} rows', n),
  }),
  nightmareIntro: t('Think of a code. Note it below if you like: I shall not look.'),
  advise({ board, turns, tries_left }) {
    const last = turns.at(-1)?.feedback;
    if (!last) return '';
    if (tries_left === 1) return t('Last row. I shall try not to hum.');
    if (last.exact + last.partial === 0)
      return t('Entirely wrong, which is more use than it sounds.');
    if (last.exact + last.partial === board.pegs)
      return t('The right colours, in an order of your own.');
    return last.exact === board.pegs - 1 ? t('Uncomfortably close.') : '';
  },
  sayTurn: ({ feedback }) => `${sayFeedback(feedback)}.`,
  sayHint: ({ position, colour }) => hintsOf(position + 1)[colour],
  sayQuestion: () => t('How about this one?'),
  readBoard({ question, turns, mode }) {
    if (mode === 'nightmare')
      return question ? t('My guess is {colours}.', { colours: sayColours(question) }) : '';
    return turns.length
      ? t('You played {colours}.', { colours: sayColours(turns.at(-1)!.guess) })
      : '';
  },
  isHit: ({ feedback }) => feedback.exact > 0,
} satisfies GameView<MastermindSession> & GameBoards<MastermindSession>;
