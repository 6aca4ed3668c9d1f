/** A challenge in the words of its author's pages. */
import type { Challenge } from '$lib/api/challenges';
import { t, tc } from '$lib/i18n';
import { momentOf } from '$lib/ui/dates';
import { levelName } from '$games/levels';

export const nameOf = (challenge: Challenge, gameTitle: string) =>
  challenge.title ??
  tc('name of a challenge that has no title', '{game}, {level}', {
    game: gameTitle,
    level: levelName(challenge.level),
  });

export function stateOf({ status, ends_at }: Challenge) {
  if (!ends_at) return status === 'closed' ? t('Played to the end') : t('No deadline');
  const date = momentOf(ends_at);
  return status === 'closed' ? t('Closed on {date}', { date }) : t('Open until {date}', { date });
}

export const DELETION_WARNING = t(
  'Its code, its link and its marks go for good, and so does a class list that was made for it alone. Players keep their own games, and can finish one that is under way.',
);
