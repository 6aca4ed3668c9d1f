import type { GameBoards } from '../controller.svelte';
import type { GameView } from '../interface';
import Board from './Board.svelte';
import Example from './Example.svelte';
import Guess from './Guess.svelte';
import NightmareBoard from './NightmareBoard.svelte';
import Puzzle from './Puzzle.svelte';
import { RESULTS, sayRange, showsRange, type NumberSession } from './words';

export default {
  Board,
  NightmareBoard,
  Example,
  Guess,
  Puzzle,
  tries: ['guess', 'guesses'],
  nightmareIntro: 'Think of a number from 1 to 100, and keep it to yourself.',
  advise({ board, turns, tries_left, hints_left }) {
    if (hints_left === 0) return '';
    if (turns.length === 0) return 'Five is seldom enough, so do take the hints. Everybody does.';
    const crowded = board.high - board.low >= tries_left;
    return tries_left <= 2 && crowded ? 'A hint would be no disgrace.' : '';
  },
  sayTurn: ({ guess, feedback }) => `${guess} is ${RESULTS[feedback.result]}.`,
  sayHint: (hint) => `Between ourselves, it is ${sayRange(hint)}.`,
  sayQuestion: (question) => `Is it ${question}?`,
  readBoard: (session) =>
    session.status === 'playing' && showsRange(session) ? `it is ${sayRange(session.board)}` : '',
  // Shared text shows only this. Arrows would spell out the secret to anybody who also halves.
  isHit: ({ feedback }) => feedback.result === 'correct',
} satisfies GameView<NumberSession> & GameBoards<NumberSession>;
