import type { Challenge } from '$lib/api/challenges';
import { phaseOf, type Phase } from './rounds';
import { delay } from '$features/room/time.svelte';

/**
 * The phase to show. The last round closes the challenge, so a page that saw it being played
 * shows its reveal for `lastRevealMs`, or until it is skipped, before the podium.
 */
export function shownPhase(challenge: () => Challenge, lastRevealMs: number, sawRound = false) {
  const actual = $derived(phaseOf(challenge()));
  const lingering = delay(lastRevealMs, () => actual);
  let revealOwed = $state(sawRound);
  $effect.pre(() => {
    if (actual !== 'podium') revealOwed = actual === 'round';
  });
  const shown = $derived(
    actual === 'podium' && revealOwed && !lingering.passed ? 'reveal' : actual,
  );
  return {
    get current(): Phase {
      return shown;
    },
    skipToPodium: () => void (revealOwed = false),
  };
}
