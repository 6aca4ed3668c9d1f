import type { Session } from '$lib/api/games';
import { sharedAddress } from '$lib/api/server.svelte';
import { addQuery, links, ROOT } from '$lib/links';
import { calendarDay } from '$lib/ui/dates';
import { isCaught, sayEffort, sayGuesses } from './ending';
import type { LoadedGame } from './interface';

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
  if (!daily) return `Parlour: ${title}, ${level}`;
  return `Parlour daily: ${title}, ${calendarDay(daily)}${late ? ' (catch-up)' : ''}`;
}

function linkToPlay({ daily, challenge, pack, level }: Session, { game, view }: LoadedGame) {
  if (daily) return sharedAddress.origin + links.daily(game, daily);
  const path = challenge ? links.challenge(challenge) : pack && links.pack(pack, level);
  if (!path) return sharedAddress.origin + ROOT;
  return sharedAddress.origin + addQuery(path, view.shareQuery?.());
}

const VERBS = { won: 'Solved', lost: 'Lost', forfeited: 'Given up', playing: 'Under way' };

function summary(session: Session, game: LoadedGame) {
  const { mode, status } = session;
  if (mode === 'classic')
    return game.view.sayResult?.(session) ?? `${VERBS[status]} ${sayEffort(session, game)}.`;
  const guesses = sayGuesses(session);
  if (status === 'forfeited') return `I gave up after ${guesses}.`;
  if (isCaught(session)) return `The house caught me in an untrue answer after ${guesses}.`;
  if (status === 'won') return `The house missed my secret in ${guesses}.`;
  return `The house found my secret in ${guesses}.`;
}
