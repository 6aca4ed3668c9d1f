import type { Session } from '$lib/api/games';
import { sentences, t } from '$lib/i18n';
import type { SoundName } from '$lib/ui/sound';
import type { GameView, LoadedGame } from './interface';
import { levelOf } from './levels';
import { isCaught } from './ending';
import { colourName } from './mastermind/words';

const ENDING_LINES = {
  won: [
    t('I shall pretend to be pleased.'),
    t('I had hoped to keep that one.'),
    t('Insufferably well done.'),
  ],
  lost: [
    t('The house thanks you for your custom.'),
    t('We shall say no more about it.'),
    t('A brave effort, I shall tell them.'),
  ],
  forfeited: [
    t('A dignified retreat.'),
    t('Discretion, valour, and so on.'),
    t('I shall fetch your coat.'),
  ],
};

export const spellGuess = (guess: unknown) =>
  Array.isArray(guess) ? guess.map(colourName).join(' ') : `${guess ?? ''}`;

export const isUnplayed = (session: Session) =>
  session.status === 'playing' && session.turns.length + session.hints.length === 0;

/** What the host says of a game as it stands. */
export function narrate(session: Session, game: LoadedGame) {
  return session.mode === 'nightmare'
    ? narrateNightmare(session, game.view)
    : narrateClassic(session, game);
}

/** The same for a player who did not see the last turn, and would take its feedback for their own. */
export function narrateCatchUp(session: Session, game: LoadedGame) {
  const turn = session.turns.at(-1);
  const guess = spellGuess(turn?.guess);
  const last =
    session.mode === 'nightmare'
      ? t('The last guess answered was {guess}.', { guess })
      : t('The last guess played was {guess}.', { guess });
  return sentences(turn && last, narrate(session, game));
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
  if (isCaught(session)) return t('Then not every answer was true. My game, I think.');
  if (session.status === 'lost') return t('There it is. Do not feel bad: I do this all evening.');
  if (session.status === 'forfeited') return t('Leaving so soon? I was just getting warm.');
  if (session.revealed) return t('Every answer was true. I am beaten by an honest player.');
  return t('I am out of guesses. Come, what was it? I shall be checking your answers.');
}

/** The state of play for a screen reader: "C, A, blank, blank. Four misses left." */
export const readOut = (session: Session, view: GameView) =>
  sentences(
    view.readBoard?.(session),
    session.status === 'playing' && view.sayTriesLeft(session.tries_left),
  );

export function soundFor(before: Session, after: Session, view: GameView): SoundName {
  if (after.status !== 'playing') return after.status === 'won' ? 'win' : 'loss';
  const turn = after.turns[before.turns.length];
  if (!turn) return 'hint';
  return view.isHit(turn) ? 'hit' : 'miss';
}
