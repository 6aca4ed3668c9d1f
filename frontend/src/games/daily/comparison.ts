import type { Schemas } from '$lib/api/client';
import { plural, sentences, t } from '$lib/i18n';

/** A late game is not among everybody's, and earns no points. */
type Result = Pick<Schemas['DailyGame'], 'status' | 'points' | 'late'>;

function solvedToo(some: number, others: number) {
  if (others === 1) return t('The one other player solved it too.');
  if (some === others)
    return plural(
      'All {n} other player solved it too.',
      'All {n} other players solved it too.',
      others,
    );
  return plural(
    '{some} of {n} other player solved it too.',
    '{some} of {n} other players solved it too.',
    others,
    { some },
  );
}

const allSolved = (others: number) =>
  others === 1
    ? t('The one other player solved it.')
    : plural('All {n} other player solved it.', 'All {n} other players solved it.', others);

function failedToo(some: number, others: number) {
  if (others === 1) return t('Take heart: the one other player did not solve it either.');
  if (some === others)
    return plural(
      'Take heart: all {n} other player did not solve it either.',
      'Take heart: all {n} other players did not solve it either.',
      others,
    );
  return plural(
    'Take heart: {some} of {n} other player did not solve it either.',
    'Take heart: {some} of {n} other players did not solve it either.',
    others,
    { some },
  );
}

const allAhead = (others: number) =>
  others === 1
    ? t('The one other player scored more.')
    : plural('All {n} other player scored more.', 'All {n} other players scored more.', others);

function asWellAs(some: number, others: number) {
  if (others === 1) return t('You did as well as the one other player.');
  if (some === others)
    return plural(
      'You did as well as all {n} other player.',
      'You did as well as all {n} other players.',
      others,
    );
  return plural(
    'You did as well as {some} of {n} other player.',
    'You did as well as {some} of {n} other players.',
    others,
    { some },
  );
}

function betterThan(some: number, others: number) {
  if (others === 1) return t('You did better than the one other player.');
  if (some === others)
    return plural(
      'You did better than all {n} other player.',
      'You did better than all {n} other players.',
      others,
    );
  return plural(
    'You did better than {some} of {n} other player.',
    'You did better than {some} of {n} other players.',
    others,
    { some },
  );
}

/** How a finished daily stands beside everybody else's: by points, so that a hint has its price. */
export function compare(everybody: Schemas['DailySummary'], mine: Result, isToday: boolean) {
  const { late } = mine;
  const [won, points] = [mine.status === 'won', mine.points ?? 0];
  const others = everybody.played - (late ? 0 : 1);
  const solved = everybody.won - (late || !won ? 0 : 1);
  if (others < 1) {
    return isToday
      ? t('You are the first to finish today. Dare a friend!')
      : t('Nobody else finished this one on its day.');
  }
  if (won && late)
    return solved ? solvedToo(solved, others) : t('Nobody solved this one on its day.');
  if (!won) return solved === others ? allSolved(others) : failedToo(others - solved, others);
  const winsIn = (matches: (theirs: number) => boolean) =>
    Object.entries(everybody.wins_by_points)
      .filter(([theirs]) => matches(Number(theirs)))
      .reduce((sum, [, wins]) => sum + wins, 0);
  const ahead = winsIn((theirs) => theirs > points);
  const behind = others - solved + winsIn((theirs) => theirs < points);
  if (ahead === others) return allAhead(others);
  if (behind === 0) return asWellAs(others - ahead, others);
  const unbeaten = ahead === 0 && behind < others;
  return sentences(betterThan(behind, others), unbeaten && t('Nobody beat you.'));
}
