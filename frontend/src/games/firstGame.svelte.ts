import { api } from '$lib/api/client';
import { stored } from '$lib/storage.svelte';
import type { GameController } from './controller.svelte';

/** The games that have been played to their end in this browser, or by somebody who used it. */
const learned = stored<string[]>('localStorage', 'learned');

const isLearned = (game: string) => learned.get()?.includes(game) ?? false;

function markLearned(game: string) {
  if (!isLearned(game)) learned.set([...(learned.get() ?? []), game]);
}

/** Whether a classic board should explain itself: until its player has finished one such game. */
export function firstGame(controller: () => GameController) {
  const { game } = controller().game;
  let isFirst = $state(false);

  // A player who is new to this browser may not be new to the game.
  async function askServer() {
    const { items } = await api.get('/sessions', { query: { game, mode: 'classic', limit: 20 } });
    if (items.some(({ status }) => status !== 'playing')) markLearned(game);
    else isFirst = true;
  }
  if (controller().playing && !isLearned(game)) askServer().catch(() => (isFirst = true));

  $effect(() => {
    if (!controller().playing) markLearned(game);
  });

  return () => isFirst && controller().playing;
}
