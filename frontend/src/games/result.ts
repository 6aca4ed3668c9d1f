/** How a finished game went, in figures and in words. */
import type { Session } from '../api/games';
import { count } from '../ui/words';
import type { LoadedGame } from './interface';

export const triesAllowed = ({ level }: Session, { levels }: LoadedGame) =>
  levels.find((each) => each.level === level)!.tries;

export const triesUsed = (session: Session, game: LoadedGame) =>
  triesAllowed(session, game) - session.tries_left;

/** How long a classic game took: "in five rows and one hint", "with no misses", "after two guesses". */
export function sayEffort(session: Session, game: LoadedGame) {
  const { status, turns, hints } = session;
  const { tries, hitsAreFree } = game.view;
  const andHints = hints.length ? ` and ${count(hints.length, 'hint')}` : '';
  if (status === 'won') {
    return `${hitsAreFree ? 'with' : 'in'} ${count(triesUsed(session, game), ...tries)}${andHints}`;
  }
  if (!turns.length) return 'without a guess';
  return `after ${hitsAreFree ? sayGuesses(session) : count(turns.length, ...tries)}${andHints}`;
}

export const sayGuesses = ({ turns }: Session) => count(turns.length, 'guess', 'guesses');
