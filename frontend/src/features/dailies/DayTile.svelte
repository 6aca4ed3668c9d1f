<!-- @component A day of the calendar. Each state has a sign or an edge of its own, and a late game is round. -->
<script lang="ts" module>
  export type DayState = 'won' | 'lost' | 'playing' | 'missed' | 'new';
</script>

<script lang="ts">
  import Icon from '$lib/ui/Icon.svelte';

  const { state, late, day }: { state: DayState; late?: boolean; day?: number } = $props();
  const ICONS = { won: 'check', lost: 'close', playing: 'more', new: 'forward' } as const;
</script>

<span class={['centre', state, { late }]}>
  {day}
  {#if state !== 'missed'}<Icon name={ICONS[state]} />{/if}
</span>

<style>
  span {
    justify-items: center;
    border: 1.5px solid transparent;
    border-radius: 20%;
    background: var(--cream);
    color: var(--charcoal);
    font: 600 0.95em/1 var(--font-display);
  }

  span :global(svg) {
    width: 1em;
    height: 1em;
    stroke-width: 3;
  }

  .won {
    background: linear-gradient(#fff6, #fff0) var(--gold);
  }

  .lost {
    background: var(--red);
    color: var(--cream);
  }

  .missed {
    border: 1.5px dashed #fbf4e288;
    background: none;
    color: var(--ink);
  }

  .late {
    border-color: var(--ink-soft);
    border-radius: 50%;
    background: var(--green-shade);
    color: var(--ink);
  }
</style>
