import { count } from '../../ui/words';
import type { GameBoards } from '../controller.svelte';
import type { GameView } from '../interface';
import Board from './Board.svelte';
import Example from './Example.svelte';
import Guess from './Guess.svelte';
import NightmareBoard from './NightmareBoard.svelte';
import { BLANK, letterCount, spell, type WheelSession } from './phrase';
import Setup from './Setup.svelte';

const TIMES = ['', 'once', 'twice'];
const MISSES = ['No %.', 'No %, I am afraid.', 'Not a single %.'];

const appears = (letter: string, times: number) =>
  `${letter} appears ${TIMES[times] ?? count(times, 'time')}.`;

export default {
  Board,
  NightmareBoard,
  Setup,
  Example,
  Guess,
  tries: ['miss', 'misses'],
  nightmareIntro: 'Keep your phrase in mind.',
  advise: ({ tries_left }) => (tries_left === 1 ? 'Your friend asks me to say: no pressure.' : ''),
  sayTurn({ number, guess, feedback: { positions } }) {
    if (letterCount(guess) > 1)
      return positions.length ? 'That is the phrase.' : `“${guess}” is not the phrase.`;
    if (positions.length) return appears(guess, positions.length);
    return MISSES[(number - 1) % MISSES.length]!.replace('%', guess);
  },
  sayHint: ({ letter, positions }) => `With my compliments: ${appears(letter, positions.length)}`,
  sayQuestion: (letter) => `Is there any ${letter}? Tap each tile where it stands.`,
  readBoard: ({ board, status }) => (status === 'playing' ? spell(board.template) : ''),
  isHit: ({ feedback }) => feedback.positions.length > 0,
  shareTurn: ({ feedback }) => (feedback.positions.length ? '🟩' : '⬛'),
  difficulty({ board: { misses }, tries_left, hints }) {
    if (hints.length) return `Won with ${count(hints.length, 'hint')}`;
    if (misses >= tries_left) return `Won after ${count(misses, 'miss', 'misses')}`;
  },
  narrowing({ board, turns, hints }) {
    const finds = [
      ...turns.map((turn) => ({ at: turn.number, label: `Turn ${turn.number}`, ...turn.feedback })),
      ...hints.map((hint) => ({ at: hint.after_turn, label: 'Hint', ...hint })),
    ].sort((one, other) => one.at - other.at);
    // Counted backwards from the tiles that stayed hidden to the end.
    let amount = board.template.split(BLANK).length - 1;
    const steps = [];
    for (const { label, positions } of finds.reverse()) {
      steps.unshift({ label, amount });
      amount += positions.length;
    }
    steps.unshift({ label: 'Start', amount });
    return { measure: 'Letters still hidden', scale: 'linear', steps };
  },
} satisfies GameView<WheelSession> & GameBoards<WheelSession>;
