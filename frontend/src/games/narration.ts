import type { Session } from '$lib/api/games';
import type { SoundName } from '$lib/ui/sound';
import { capitalise, count } from '$lib/ui/words';
import type { GameView, LoadedGame } from './interface';
import { levelOf } from './levels';
import { isCaught } from './ending';

const ENDING_LINES = {
  won: [
    'I shall pretend to be pleased.',
    'I had hoped to keep that one.',
    'Insufferably well done.',
  ],
  lost: [
    'The house thanks you for your custom.',
    'We shall say no more about it.',
    'A brave effort, I shall tell them.',
  ],
  forfeited: ['A dignified retreat.', 'Discretion, valour, and so on.', 'I shall fetch your coat.'],
};

const sentences = (...parts: (string | undefined)[]) => parts.filter(Boolean).join(' ');

export const spellGuess = (guess: unknown) => [guess].flat().join(' ');

export const isUnplayed = (session: Session) =>
  session.status === 'playing' && session.turns.length + session.hints.length === 0;

const triesLeft = (session: Session, view: GameView) =>
  `${count(session.tries_left, ...view.tries)} left`;

/** What the host says of a game as it stands. */
export function narrate(session: Session, game: LoadedGame) {
  return session.mode === 'nightmare'
    ? narrateNightmare(session, game.view)
    : narrateClassic(session, game);
}

/** The same for a player who did not see the last turn, and would take its feedback for their own. */
export function narrateCatchUp(session: Session, game: LoadedGame) {
  const turn = session.turns.at(-1);
  const last = session.mode === 'nightmare' ? 'The last guess answered' : 'The last guess played';
  return sentences(turn && `${last} was ${spellGuess(turn.guess)}.`, narrate(session, game));
}

function narrateClassic(session: Session, game: LoadedGame) {
  const { view } = game;
  const turn = session.turns.at(-1);
  const hint = session.hints.at(-1);
  if (session.status !== 'playing') {
    const lines = ENDING_LINES[session.status];
    const last = session.status === 'forfeited' ? undefined : turn;
    // Chosen by the id, so that a reload does not change his mind.
    const line = view.sayEnding?.(session) ?? lines[session.id.charCodeAt(0) % lines.length];
    return sentences(last && view.sayTurn(last, session), last?.remark?.text ?? line);
  }
  if (view.sayHint && hint?.after_turn === session.turns.length) return view.sayHint(hint);
  if (!turn) return sentences(levelOf(game, session.level).rules, view.advise?.(session));
  return sentences(view.sayTurn(turn, session), turn.remark?.text ?? view.advise?.(session));
}

function narrateNightmare(session: Session, view: GameView) {
  if (session.question !== null) {
    const turn = session.turns.at(-1);
    return sentences(
      turn ? view.sayTurn(turn) : view.nightmareIntro,
      view.sayQuestion?.(session.question),
    );
  }
  if (isCaught(session)) return 'Then not every answer was true. My game, I think.';
  if (session.status === 'lost') return 'There it is. Do not feel bad: I do this all evening.';
  if (session.status === 'forfeited') return 'Leaving so soon? I was just getting warm.';
  if (session.revealed) return 'Every answer was true. I am beaten by an honest player.';
  return 'I am out of guesses. Come, what was it? I shall be checking your answers.';
}

/** The state of play for a screen reader: "C, A, blank, blank; four misses left." */
export function readOut(session: Session, view: GameView) {
  const parts = [
    view.readBoard?.(session),
    session.status === 'playing' && triesLeft(session, view),
  ];
  const text = parts.filter(Boolean).join('; ');
  return text && `${capitalise(text)}.`;
}

export function soundFor(before: Session, after: Session, view: GameView): SoundName {
  if (after.status !== 'playing') return after.status === 'won' ? 'win' : 'loss';
  const turn = after.turns[before.turns.length];
  if (!turn) return 'hint';
  return view.isHit(turn) ? 'hit' : 'miss';
}
