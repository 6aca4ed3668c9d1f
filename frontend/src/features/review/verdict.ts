import type { Schemas } from '$lib/api/client';
import type { Session } from '$lib/api/games';
import { plural, sentences, t } from '$lib/i18n';

const GOOD_SKILL = 75;
const BLUNDER = 50;
const BAD_LUCK = 40;
const GOOD_LUCK = 60;

/** The host's one line on a graded game. How it ended comes first, and the marks second. */
export function verdict(review: Schemas['Review'], session: Session): string {
  const { status, level, hints_left } = session;
  if (level === 'easy') {
    return status === 'won'
      ? t('Well done! Here is how you found it.')
      : t('A good try. Here is what might help next time.');
  }
  const skilful = (review.skill ?? 0) >= GOOD_SKILL;
  const luck = review.luck ?? 50;

  if (status === 'forfeited') return t('You gave up, so we shall never know.');
  if (status === 'won') {
    if (skilful) {
      return luck < BAD_LUCK
        ? t('Well played, and with no help from fortune.')
        : t('Well played. I resent it.');
    }
    return luck > GOOD_LUCK
      ? t('A win, but fortune did much of the lifting. Do thank her.')
      : t('A win, though there were better guesses. I have taken the liberty of listing them.');
  }

  // A good mean can hide the one guess that threw the game away.
  const skills = review.turns.map((turn) => turn.skill ?? 100);
  if (skills.at(-1)! < GOOD_SKILL) return t('Lost on the last guess, and there was a better one.');
  if (!skilful || Math.min(...skills) < BLUNDER) {
    return t('Lost, and there were better guesses. I have taken the liberty of listing them.');
  }
  if (hints_left)
    return t('Lost, and too proud to ask for help. Sound guesses are not always enough.');
  return luck < BAD_LUCK
    ? t('Lost, with sound guesses shabbily treated by fortune.')
    : t('Lost, though the guesses were sound. They are not always enough.');
}

/** The marks grade only guesses, so they cannot show that a game was lost for want of a hint. */
export function unusedHints({ status, hints_left }: Session) {
  if (status === 'won' || !hints_left) return;
  return sentences(
    plural('You left {count} hint unused.', 'You left {count} hints unused.', hints_left),
    t('A hint costs no try, and a win with hints beats a loss.'),
  );
}
