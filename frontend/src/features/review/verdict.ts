import type { Schemas } from '$lib/api/client';
import type { Session } from '$lib/api/games';
import { count } from '$lib/ui/words';

const GOOD_SKILL = 75;
const BLUNDER = 50;
const BAD_LUCK = 40;
const GOOD_LUCK = 60;

/** The host's one line on a graded game. How it ended comes first, and the marks second. */
export function verdict(review: Schemas['Review'], session: Session): string {
  const { status, level, hints_left } = session;
  if (level === 'easy') {
    return status === 'won'
      ? 'Well done! Here is how you found it.'
      : 'A good try. Here is what might help next time.';
  }
  const skilful = (review.skill ?? 0) >= GOOD_SKILL;
  const luck = review.luck ?? 50;

  if (status === 'forfeited') return 'You gave up, so we shall never know.';
  if (status === 'won') {
    if (skilful) {
      return luck < BAD_LUCK
        ? 'Well played, and with no help from fortune.'
        : 'Well played. I resent it.';
    }
    return luck > GOOD_LUCK
      ? 'A win, but fortune did much of the lifting. Do thank her.'
      : 'A win, though there were better guesses. I have taken the liberty of listing them.';
  }

  // A good mean can hide the one guess that threw the game away.
  const skills = review.turns.map((turn) => turn.skill ?? 100);
  if (skills.at(-1)! < GOOD_SKILL) return 'Lost on the last guess, and there was a better one.';
  if (!skilful || Math.min(...skills) < BLUNDER) {
    return 'Lost, and there were better guesses. I have taken the liberty of listing them.';
  }
  if (hints_left)
    return 'Lost, and too proud to ask for help. Sound guesses are not always enough.';
  return luck < BAD_LUCK
    ? 'Lost, with sound guesses shabbily treated by fortune.'
    : 'Lost, though the guesses were sound. They are not always enough.';
}

/** The marks grade only guesses, so they cannot show that a game was lost for want of a hint. */
export function unusedHints({ status, hints_left }: Session) {
  if (status === 'won' || !hints_left) return;
  return `You left ${count(hints_left, 'hint')} unused. A hint costs no try, and a win with hints beats a loss.`;
}
