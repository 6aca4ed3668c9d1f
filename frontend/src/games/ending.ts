/** How a finished game went, in figures and in words. */
import type { Session } from '$lib/api/games';
import { plural, t } from '$lib/i18n';
import type { LoadedGame, Unsolved } from './interface';
import { levelOf } from './levels';

/** The answers of a nightmare game that were not true of the secret that its player told. */
export const untrueTurns = ({ turns }: Session) =>
  turns.flatMap(({ number, remark }) => (remark?.kind === 'untrue' ? number : []));

/** Such a game is lost, until they tell a secret that fits or take an answer back. */
export const isCaught = (session: Session) => untrueTurns(session).length > 0;

export const triesAllowed = ({ level }: Session, game: LoadedGame) => levelOf(game, level).tries;

export const triesUsed = (session: Session, game: LoadedGame) =>
  triesAllowed(session, game) - session.tries_left;

function sayUnsolved({ turns: { length } }: Session, { view }: LoadedGame): Unsolved {
  if (!length)
    return {
      after: t('Without a guess'),
      lost: t('Lost without a guess'),
      forfeited: t('Given up without a guess'),
    };
  return (
    view.sayUnsolved?.(length) ?? {
      after: plural('After {count} guess', 'After {count} guesses', length),
      lost: plural('Lost after {count} guess', 'Lost after {count} guesses', length),
      forfeited: plural('Given up after {count} guess', 'Given up after {count} guesses', length),
    }
  );
}

/** How long a classic game took: "Solved in five rows", "After two guesses". */
export const sayEffort = (
  session: Session,
  game: LoadedGame,
  unsolved: keyof Unsolved = 'after',
) =>
  session.status === 'won'
    ? game.view.saySolved(triesUsed(session, game))
    : sayUnsolved(session, game)[unsolved];

export const sayHintsTaken = ({ hints }: Session) =>
  hints.length ? plural('{count} hint taken', '{count} hints taken', hints.length) : '';
