<!-- @component A word across the wheel, for a moment that the room must not miss. -->
<script lang="ts">
  import { number, t, tc } from '$lib/i18n';
  import { tickingNow } from '$features/room/time.svelte';
  import type { Scene } from './scene';
  import type { Show } from './show.svelte';

  const { show, scene }: { show: Show; scene: Scene } = $props();

  const SHOWN_MS = 2200;
  const isFresh = $derived(tickingNow() < Date.parse(show.settles_at) + SHOWN_MS);
  const banner = $derived.by((): [text: string, tone: string] | undefined => {
    const { solved, wedge, settled, isBonus, round } = scene;
    if (solved)
      return solved.money
        ? [`+${number(solved.money)}`, 'good']
        : [tc('banner across the wheel', 'So close!'), 'plain'];
    if (!settled || !isFresh) return;
    if (wedge?.kind === 'bankrupt') return [tc('banner across the wheel', 'Bankrupt!'), 'bad'];
    if (wedge?.kind === 'lose_turn') return [tc('banner across the wheel', 'Lose a turn'), 'plain'];
    if (show.last?.move === 'timeout') return [tc('banner across the wheel', 'Time!'), 'plain'];
    if (show.last?.move === 'solve' && !show.last.finished)
      return [tc('banner across the wheel', 'Not quite'), 'plain'];
    if (!show.last || show.last.finished)
      return [isBonus ? t('Bonus round') : t('Round {round}', { round }), 'plain'];
  });
  const [text, tone] = $derived(banner ?? []);
</script>

{#key text}
  {#if text}<p class="is-{tone}" aria-hidden="true" dir="auto">{text}</p>{/if}
{/key}

<style>
  p {
    position: absolute;
    inset: 50% 2% auto;
    z-index: 1;
    padding: 0.12em 0 0.16em;
    border: 0.06em solid var(--gold-shade);
    border-radius: 0.18em;
    background: var(--cream);
    box-shadow: 0 0.15em 0.6em #000;
    color: var(--charcoal);
    font: 600 13cqw/1.1 var(--font-display);
    text-align: center;
    pointer-events: none;
    translate: 0 -50%;
    rotate: -4deg;
    animation: stamp 320ms cubic-bezier(0.5, 0, 0.6, 1.4);
  }

  .is-good {
    border-color: var(--cream);
    background: var(--gold);
  }

  .is-bad {
    border-color: #12100e;
    background: var(--red);
    color: var(--cream);
  }

  @keyframes stamp {
    from {
      opacity: 0;
      scale: 2.2;
    }
  }
</style>
