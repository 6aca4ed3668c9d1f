import { plural, richPlural, t, tc } from '$lib/i18n';
import type { GameBoards } from '../controller.svelte';
import type { GameView } from '../interface';
import Board from './Board.svelte';
import Example from './Example.svelte';
import Guess from './Guess.svelte';
import NightmareBoard from './NightmareBoard.svelte';
import Puzzle from './Puzzle.svelte';
import { showsRange, type NumberSession } from './words';

export default {
  Board,
  NightmareBoard,
  Example,
  Guess,
  Puzzle,
  sayTries: (n) => plural('{count} guess', '{count} guesses', n),
  sayTriesLeft: (n) => plural('{count} guess left.', '{count} guesses left.', n),
  triesLeftLabel: (n) => richPlural('<b>{n}</b> guess left', '<b>{n}</b> guesses left', n),
  triesHeading: tc('heading: how many were used', 'Guesses'),
  spreadCaption: t('How many guesses your dailies took'),
  saySolved: (n) => plural('Solved in {count} guess', 'Solved in {count} guesses', n),
  nightmareIntro: t('Think of a number from 1 to 100, and keep it to yourself.'),
  advise({ board, turns, tries_left, hints_left }) {
    if (hints_left === 0) return '';
    if (turns.length === 0)
      return t('Five is seldom enough, so do take the hints. Everybody does.');
    const crowded = board.high - board.low >= tries_left;
    return tries_left <= 2 && crowded ? t('A hint would be no disgrace.') : '';
  },
  sayTurn({ guess, feedback: { result } }) {
    if (result === 'too_low') return t('{guess} is too low.', { guess });
    if (result === 'too_high') return t('{guess} is too high.', { guess });
    return t('{guess} is correct.', { guess });
  },
  sayHint: ({ low, high }) =>
    low === high
      ? t('Between ourselves, it is {number}.', { number: low })
      : t('Between ourselves, it is from {low} to {high}.', { low, high }),
  sayQuestion: (question) => t('Is it {number}?', { number: question }),
  readBoard(session) {
    if (session.status !== 'playing' || !showsRange(session)) return '';
    const { low, high } = session.board;
    return low === high
      ? t('It is {number}.', { number: low })
      : t('It is from {low} to {high}.', { low, high });
  },
  // Shared text shows only this. Arrows would spell out the secret to anybody who also halves.
  isHit: ({ feedback }) => feedback.result === 'correct',
} satisfies GameView<NumberSession> & GameBoards<NumberSession>;
