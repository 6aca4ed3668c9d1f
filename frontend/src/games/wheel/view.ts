import { plural, richPlural, t, tc } from '$lib/i18n';
import { preferences } from '$lib/preferences.svelte';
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

const missesOf = (letter: string) => [
  tc('the phrase lacks this letter', 'No {letter}.', { letter }),
  t('No {letter}, I am afraid.', { letter }),
  t('Not a single {letter}.', { letter }),
];

const KIND_ENDINGS = {
  won: t('Wonderful! You worked that out beautifully.'),
  lost: t('That was a tricky one, and you tried hard. Now you know it for next time.'),
  forfeited: t('That is quite all right. Now you know it for next time.'),
};

const KIND_HEADLINES: Record<string, string> = {
  lost: tc('kind headline: the child lost', 'Good try'),
  forfeited: tc('kind headline: the child gave up', 'Another time'),
};

function appears(letter: string, found: string) {
  const times = withoutPoints(found).length;
  if (times === 1) return t('{letter} appears once.', { letter });
  if (times === 2) return t('{letter} appears twice.', { letter });
  return plural('{letter} appears {count} time.', '{letter} appears {count} times.', times, {
    letter,
  });
}

function compliments(letter: string, found: string) {
  const times = withoutPoints(found).length;
  if (times === 1) return t('With my compliments: {letter} appears once.', { letter });
  if (times === 2) return t('With my compliments: {letter} appears twice.', { letter });
  return plural(
    'With my compliments: {letter} appears {count} time.',
    'With my compliments: {letter} appears {count} times.',
    times,
    { letter },
  );
}

function advise(session: WheelSession) {
  if (!isEasy(session))
    return session.tries_left === 1 ? t('Your friend asks me to say: no pressure.') : '';
  const feedback = session.turns.at(-1)?.feedback;
  if (!feedback || feedback.wrong_accents) return '';
  if (feedback.positions.length) return t('Well found!');
  return session.tries_left === 1 ? t('Take your time.') : t('Have another go.');
}

export default {
  Board,
  NightmareBoard,
  Setup,
  Example,
  Guess,
  Puzzle,
  sayTries: (n) => plural('{count} miss', '{count} misses', n),
  sayTriesLeft: (n) => plural('{count} miss left.', '{count} misses left.', n),
  triesLeftLabel: (n) => richPlural('<b>{n}</b> miss left', '<b>{n}</b> misses left', n),
  triesHeading: tc('heading: how many were used', 'Misses'),
  spreadCaption: t('How many misses your dailies took'),
  saySolved: (n) => plural('Solved with {count} miss', 'Solved with {count} misses', n),
  hitsAreFree: true,
  nightmareIntro: t('Keep your phrase in mind.'),
  advise,
  sayTurn({ number: turn, guess, feedback: { positions, letters, wrong_accents } }, session) {
    if (wrong_accents)
      return t('“{guess}” has every letter right, but not its accents.', { guess });
    if ([...guess].length > 1)
      return positions.length
        ? t('That is the phrase.')
        : t('“{guess}” is not the phrase.', { guess });
    const letter = labelOf(guess);
    if (positions.length) return appears(letter, letters);
    if (session && isEasy(session)) return t('No {letter} this time.', { letter });
    const lines = missesOf(letter);
    return lines[(turn - 1) % lines.length]!;
  },
  sayHint: ({ letter, letters }) => compliments(labelOf(letter), letters),
  sayEnding: (session) =>
    isEasy(session) && session.status !== 'playing' ? KIND_ENDINGS[session.status] : undefined,
  headline: (session) => (isEasy(session) ? KIND_HEADLINES[session.status] : undefined),
  sayResult(session) {
    if (!losingPhrase(session)) return;
    return plural(
      'Lost on a wrong phrase, with {count} miss.',
      'Lost on a wrong phrase, with {count} misses.',
      missCount(session),
    );
  },
  sayQuestion: (letter) => t('Is there any {letter}? Tap each tile where it stands.', { letter }),
  readBoard: ({ board, status }) =>
    status === 'playing' ? `${spell(board.template, board)}.` : '',
  isHit: ({ feedback }) => feedback.positions.length > 0,
  // Only the misses. Finds in their order would name the letters to anybody who also starts E, T, A.
  shareQuery: () => (preferences.picture === 'gentle' ? 'picture=gentle' : ''),
  difficulty({ board: { misses }, tries_left, hints, turns }) {
    const wrong = turns.find(
      ({ guess, feedback }) => [...guess].length > 1 && !feedback.positions.length,
    );
    if (wrong) return t('You typed “{guess}”', { guess: wrong.guess });
    if (hints.length)
      return plural('Won with {count} hint', 'Won with {count} hints', hints.length);
    if (misses >= tries_left)
      return plural('Won after {count} miss', 'Won after {count} misses', misses);
  },
  narrowing({ board, turns, hints }) {
    const finds = [
      ...turns.map((turn) => ({
        at: turn.number,
        label: t('Turn {turn}', { turn: turn.number }),
        ...turn.feedback,
      })),
      ...hints.map((hint) => ({
        at: hint.after_turn,
        label: tc('a step on a chart', 'Hint'),
        ...hint,
      })),
    ].sort((one, other) => one.at - other.at);
    // A Korean syllable can be hit many times, and counts when it is first whole.
    const hidden = [...board.template].flatMap((mark, at) => (mark === BLANK ? at : []));
    const whole = finds.map(({ positions, letters }) =>
      positions.filter((_, index) => [...letters][index] !== BLANK),
    );
    const total = new Set([...hidden, ...whole.flat()]).size;
    const steps = [
      tc('the first step on a chart', 'Start'),
      ...finds.map(({ label }) => label),
    ].map((label, index) => ({
      label,
      amount: total - new Set(whole.slice(0, index).flat()).size,
    }));
    return { measure: t('Letters still hidden'), scale: 'linear', steps };
  },
} satisfies GameView<WheelSession> & GameBoards<WheelSession>;
