import { preferences } from '$lib/preferences.svelte';
import { count } from '$lib/ui/words';
import type { GameBoards } from '../controller.svelte';
import type { GameView } from '../interface';
import Board from './Board.svelte';
import Example from './Example.svelte';
import Guess from './Guess.svelte';
import { labelOf } from './keys';
import { spell } from './layout';
import NightmareBoard from './NightmareBoard.svelte';
import { BLANK, isEasy, losingPhrase, missCount, withoutPoints, type WheelSession } from './phrase';
import Puzzle from './Puzzle.svelte';
import Setup from './Setup.svelte';

const TIMES = ['', 'once', 'twice'];
const MISSES = ['No %.', 'No %, I am afraid.', 'Not a single %.'];

const KIND_ENDINGS = {
  won: 'Wonderful! You worked that out beautifully.',
  lost: 'That was a tricky one, and you tried hard. Now you know it for next time.',
  forfeited: 'That is quite all right. Now you know it for next time.',
};

const KIND_HEADLINES: Record<string, string> = { lost: 'Good try', forfeited: 'Another time' };

function appears(letter: string, found: string) {
  const times = withoutPoints(found).length;
  return `${isolated(letter)} appears ${TIMES[times] ?? count(times, 'time')}.`;
}

/** Hebrew or Arabic must not turn round the English, or the number, that stands next to it. */
const isolated = (guess: string) =>
  /[\p{sc=Hebrew}\p{sc=Arabic}]/u.test(guess) ? `\u2068${guess}\u2069` : labelOf(guess);

function advise(session: WheelSession) {
  if (!isEasy(session))
    return session.tries_left === 1 ? 'Your friend asks me to say: no pressure.' : '';
  const feedback = session.turns.at(-1)?.feedback;
  if (!feedback || feedback.wrong_accents) return '';
  if (feedback.positions.length) return 'Well found!';
  return session.tries_left === 1 ? 'Take your time.' : 'Have another go.';
}

export default {
  Board,
  NightmareBoard,
  Setup,
  Example,
  Guess,
  Puzzle,
  tries: ['miss', 'misses'],
  hitsAreFree: true,
  nightmareIntro: 'Keep your phrase in mind.',
  advise,
  sayTurn({ number, guess, feedback: { positions, letters, wrong_accents } }, session) {
    if (wrong_accents) return `“${isolated(guess)}” has every letter right, but not its accents.`;
    if ([...guess].length > 1)
      return positions.length ? 'That is the phrase.' : `“${isolated(guess)}” is not the phrase.`;
    if (positions.length) return appears(guess, letters);
    if (session && isEasy(session)) return `No ${isolated(guess)} this time.`;
    return MISSES[(number - 1) % MISSES.length]!.replace('%', isolated(guess));
  },
  sayHint: ({ letter, letters }) => `With my compliments: ${appears(letter, letters)}`,
  sayEnding: (session) =>
    isEasy(session) && session.status !== 'playing' ? KIND_ENDINGS[session.status] : undefined,
  headline: (session) => (isEasy(session) ? KIND_HEADLINES[session.status] : undefined),
  sayResult(session) {
    if (!losingPhrase(session)) return;
    const misses = count(missCount(session), 'miss', 'misses');
    if (!session.hints.length) return `Lost on a wrong phrase, with ${misses}.`;
    return `Lost on a wrong phrase, with ${misses} and ${count(session.hints.length, 'hint')}.`;
  },
  sayQuestion: (letter) => `Is there any ${letter}? Tap each tile where it stands.`,
  readBoard: ({ board, status }) => (status === 'playing' ? spell(board.template, board) : ''),
  isHit: ({ feedback }) => feedback.positions.length > 0,
  // Only the misses. Finds in their order would name the letters to anybody who also starts E, T, A.
  shareQuery: () => (preferences.picture === 'gentle' ? 'picture=gentle' : ''),
  difficulty({ board: { misses }, tries_left, hints, turns }) {
    const wrong = turns.find(
      ({ guess, feedback }) => [...guess].length > 1 && !feedback.positions.length,
    );
    if (wrong) return `You typed “${wrong.guess}”`;
    if (hints.length) return `Won with ${count(hints.length, 'hint')}`;
    if (misses >= tries_left) return `Won after ${count(misses, 'miss', 'misses')}`;
  },
  narrowing({ board, turns, hints }) {
    const finds = [
      ...turns.map((turn) => ({ at: turn.number, label: `Turn ${turn.number}`, ...turn.feedback })),
      ...hints.map((hint) => ({ at: hint.after_turn, label: 'Hint', ...hint })),
    ].sort((one, other) => one.at - other.at);
    // A Korean syllable can be hit many times, and counts when it is first whole.
    const hidden = [...board.template].flatMap((mark, at) => (mark === BLANK ? at : []));
    const whole = finds.map(({ positions, letters }) =>
      positions.filter((_, index) => [...letters][index] !== BLANK),
    );
    const total = new Set([...hidden, ...whole.flat()]).size;
    const steps = ['Start', ...finds.map(({ label }) => label)].map((label, index) => ({
      label,
      amount: total - new Set(whole.slice(0, index).flat()).size,
    }));
    return { measure: 'Letters still hidden', scale: 'linear', steps };
  },
} satisfies GameView<WheelSession> & GameBoards<WheelSession>;
