import { startGame, type NewGame, type Session } from '$lib/api/games';
import { links } from '$lib/links';
import { navigate } from '$lib/router.svelte';
import type { SupportedGame } from './interface';

/** Starts a game, by way of its setup page if it needs one. */
export async function startOrSetUp(
  { game, needsSetup }: SupportedGame,
  options: Omit<NewGame, 'game'>,
) {
  if (options.mode === 'nightmare' && needsSetup) {
    navigate(links.nightmareSetup(game, options.level));
  } else {
    await startGame({ game, ...options });
  }
}

/** Starts another game like this one, with a new secret. */
export const playAgain = (game: SupportedGame, { level, mode, pack, language }: Session) =>
  startOrSetUp(game, { level, mode, pack, language });
