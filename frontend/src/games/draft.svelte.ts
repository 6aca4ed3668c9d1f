import { onDestroy } from 'svelte';
import { links } from '$lib/links';
import { persisted } from '$lib/storage.svelte';
import type { GameController } from './controller.svelte';

/** The move being put together on a board, which outlasts a reload or a trip to the menu. */
export const persistedDraft = <Draft extends object>(empty: Draft, path = location.pathname) =>
  persisted('sessionStorage', `draft:${path}`, empty);

// The server tidies a guess: "050" comes back as 50, and "é" as "E".
const loosely = new Intl.Collator('en', {
  sensitivity: 'base',
  numeric: true,
  ignorePunctuation: true,
});

/**
 * A draft of a guess, and the way to play it. `onplayed` is called once the guess is on the board,
 * even if its answer was lost and it is first seen there after a reload.
 */
export function guessDraft<Draft extends object>(
  controller: () => GameController,
  empty: Draft,
  onplayed: (guess: string) => void,
) {
  // A live game's rounds share one address.
  const draft = persistedDraft(
    { ...empty, sent: null as { guess: string; turn: number } | null },
    links.game(controller().session.id),
  );
  let sending = false;
  // A guess that ends a live round can take the board away before its own answer comes.
  let isGone = false;
  onDestroy(() => (isGone = true));

  function settle(played: boolean) {
    if (played && draft.sent) onplayed(draft.sent.guess);
    draft.sent = null;
  }

  $effect(() => {
    const { sent } = draft;
    if (!sent) return;
    const since = controller().session.turns.slice(sent.turn);
    if (since.some(({ guess }) => loosely.compare(`${guess}`, sent.guess) === 0)) settle(true);
  });

  async function play(guess: string | string[]) {
    sending = true;
    draft.sent = { guess: `${guess}`, turn: controller().session.turns.length };
    const played = await controller().guess(guess);
    if (!isGone) settle(played);
    sending = false;
  }

  return { draft, play, isSending: () => sending };
}

/** The same for a guess that is typed. Whatever was typed after it stays in the field. */
export function textDraft(controller: () => GameController) {
  const typing = guessDraft(controller, { text: '' }, (guess) => {
    const { text } = typing.draft;
    if (text.startsWith(guess)) typing.draft.text = text.slice(guess.length);
  });
  return typing;
}
