/** How a finished game went, in figures and in words. */
import type { Session } from '$lib/api/games';
import { count } from '$lib/ui/words';
import type { LoadedGame } from './interface';
import { levelOf } from './levels';

/** The answers of a nightmare game that were not true of the secret that its player told. */
export const untrueTurns = ({ turns }: Session) =>
  turns.flatMap(({ number, remark }) => (remark?.kind === 'untrue' ? number : []));

/** Such a game is lost, until they tell a secret that fits or take an answer back. */
export const isCaught = (session: Session) => untrueTurns(session).length > 0;

export const triesAllowed = ({ level }: Session, game: LoadedGame) => levelOf(game, level).tries;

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
