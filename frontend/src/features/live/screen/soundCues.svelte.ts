import { untrack } from 'svelte';
import { playSound, playTheme, type SoundName } from '$lib/ui/sound';
import type { Phase } from '../rounds';

interface Scene {
  phase: Phase;
  /** The winner is on the podium. */
  crowned: boolean;
  /** Seconds left in a timed round. */
  left?: number;
  players?: number;
  winners: number;
}

const OPENINGS: Partial<Record<Phase, SoundName>> = {
  round: 'start',
  reveal: 'reveal',
  podium: 'suspense',
};

function cueFor(before: Scene, now: Scene): SoundName | undefined {
  if (now.crowned && !before.crowned) return 'win';
  if (now.phase !== before.phase) return OPENINGS[now.phase];
  if (now.phase === 'lobby' && now.players! > before.players!) return 'arrival';
  if (now.phase === 'round' && now.winners > before.winners) return 'hit';
  if (now.left && now.left <= 10 && now.left !== before.left) return 'tick';
}

/** Sounds each change of the big screen, and plays the theme in the lobby. */
export function playCues(scene: () => Scene) {
  let before = untrack(scene);
  $effect(() => {
    const now = scene();
    const cue = cueFor(before, now);
    before = now;
    if (cue) untrack(() => playSound(cue));
  });

  const inLobby = $derived(scene().phase === 'lobby');
  $effect(() => (inLobby ? playTheme() : undefined));
}
