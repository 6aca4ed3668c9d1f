import type { GameBoards } from '../controller.svelte';
import type { GameView } from '../interface';
import Board from './Board.svelte';
import Example from './Example.svelte';
import Guess from './Guess.svelte';
import NightmareBoard from './NightmareBoard.svelte';
import { sayFeedback, type MastermindSession } from './pegs';
import Puzzle from './Puzzle.svelte';

export default {
  Board,
  NightmareBoard,
  Example,
  Guess,
  Puzzle,
  tries: ['row', 'rows'],
  nightmareIntro: 'Think of a code. Note it below if you like: I shall not look.',
  advise({ board, turns, tries_left }) {
    const last = turns.at(-1)?.feedback;
    if (!last) return '';
    if (tries_left === 1) return 'Last row. I shall try not to hum.';
    if (last.exact + last.partial === 0) return 'Entirely wrong, which is more use than it sounds.';
    if (last.exact + last.partial === board.pegs)
      return 'The right colours, in an order of your own.';
    return last.exact === board.pegs - 1 ? 'Uncomfortably close.' : '';
  },
  sayTurn: ({ feedback }) => `${sayFeedback(feedback)}.`,
  sayHint: ({ position, colour }) =>
    `I lift a corner of the screen: peg ${position + 1} is ${colour}.`,
  sayQuestion: () => 'How about this one?',
  readBoard({ question, turns, mode }) {
    if (mode === 'nightmare') return question ? `my guess is ${question.join(', ')}` : '';
    return turns.length ? `you played ${turns.at(-1)!.guess.join(', ')}` : '';
  },
  isHit: ({ feedback }) => feedback.exact > 0,
} satisfies GameView<MastermindSession> & GameBoards<MastermindSession>;
