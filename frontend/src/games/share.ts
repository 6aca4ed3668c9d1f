import type { Session } from '$lib/api/games';
import { sharedAddress } from '$lib/api/server.svelte';
import { plural, sentences, t } from '$lib/i18n';
import { addQuery, links, ROOT } from '$lib/links';
import { calendarDay } from '$lib/ui/dates';
import { isCaught, sayEffort, sayHintsTaken } from './ending';
import type { LoadedGame } from './interface';
import { levelName } from './levels';

/** A few lines that show how a game went. They hold no guess, and nothing of the secret. */
export function shareText(session: Session, game: LoadedGame) {
  return [
    heading(session, game),
    summary(session, game),
    ...(session.squares ?? []),
    linkToPlay(session, game),
  ].join('\n');
}

function heading({ daily, late, level }: Session, { title }: LoadedGame) {
  if (!daily) return t('Parlour: {title}, {level}', { title, level: levelName(level) });
  const values = { title, date: calendarDay(daily) };
  return late
    ? t('Parlour daily: {title}, {date} (catch-up)', values)
    : t('Parlour daily: {title}, {date}', values);
}

function linkToPlay(
  { daily, challenge, pack, level, language }: Session,
  { game, view }: LoadedGame,
) {
  if (daily)
    return (
      sharedAddress.origin + links.daily(game, daily, language === 'en' ? undefined : language)
    );
  const path = challenge ? links.challenge(challenge) : pack && links.pack(pack, level);
  if (!path) return sharedAddress.origin + ROOT;
  return sharedAddress.origin + addQuery(path, view.shareQuery?.());
}

function summary(session: Session, game: LoadedGame) {
  const { mode, status } = session;
  if (mode === 'classic') {
    const effort = sayEffort(
      session,
      game,
      status === 'lost' || status === 'forfeited' ? status : 'after',
    );
    const hints = sayHintsTaken(session);
    return sentences(game.view.sayResult?.(session) ?? `${effort}.`, hints && `${hints}.`);
  }
  const guesses = session.turns.length;
  if (status === 'forfeited')
    return plural('I gave up after {count} guess.', 'I gave up after {count} guesses.', guesses);
  if (isCaught(session))
    return plural(
      'The house caught me in an untrue answer after {count} guess.',
      'The house caught me in an untrue answer after {count} guesses.',
      guesses,
    );
  if (status === 'won')
    return plural(
      'The house missed my secret in {count} guess.',
      'The house missed my secret in {count} guesses.',
      guesses,
    );
  return plural(
    'The house found my secret in {count} guess.',
    'The house found my secret in {count} guesses.',
    guesses,
  );
}
