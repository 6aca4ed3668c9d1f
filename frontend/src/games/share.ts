import type { Session } from '../api/games';
import { sharedAddress } from '../api/server.svelte';
import { count } from '../ui/words';
import type { LoadedGame } from './interface';
import { packPath } from './wheel/packs';

/** A few lines that show how a game went. They hold no guess, and nothing of the secret. */
export function shareText(session: Session, { title, view }: LoadedGame) {
  return [
    `Parlour: ${title}, ${session.level}`,
    summary(session),
    session.turns.map(view.shareTurn).join('').trim(),
    sharedAddress.origin + pathToPlay(session),
  ]
    .filter(Boolean)
    .join('\n');
}

function pathToPlay({ challenge, pack, level }: Session) {
  if (challenge) return `/challenges/${challenge}`;
  return pack ? packPath(pack, level) : '';
}

function summary({ mode, status, turns, hints }: Session) {
  const guesses = count(turns.length, 'guess', 'guesses');
  if (status === 'forfeited') return `I gave up after ${guesses}.`;
  if (mode === 'nightmare') {
    return `The house ${status === 'won' ? 'missed' : 'found'} my secret in ${guesses}.`;
  }
  const outcome = status === 'won' ? 'I won in' : 'I lost after';
  return `${outcome} ${guesses}, with ${count(hints.length, 'hint')}.`;
}
