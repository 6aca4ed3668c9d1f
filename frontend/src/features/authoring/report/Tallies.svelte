<!-- @component How many players are where. Each figure narrows the grid to those players. -->
<script lang="ts" module>
  import type { Player } from './marks';

  export const GROUPS = {
    notBegun: { text: 'Not begun', has: (player: Player) => player.progress === 'not_begun' },
    stuck: { text: 'Stuck', has: (player: Player) => player.stuck },
    finished: { text: 'Finished', has: (player: Player) => player.progress === 'finished' },
    wasLate: { text: 'Late', has: (player: Player) => player.late > 0 },
  };
  export type Group = keyof typeof GROUPS;
</script>

<script lang="ts">
  let { rows, group = $bindable() }: { rows: Player[]; group?: Group } = $props();
</script>

{#snippet tally(name: Group | undefined, text: string, amount: number)}
  <button aria-pressed={group === name} onclick={() => (group = group === name ? undefined : name)}>
    <b>{amount}</b>
    {text}
  </button>
{/snippet}

<div role="group" aria-label="Show only">
  {@render tally(undefined, rows.length === 1 ? 'Player' : 'Players', rows.length)}
  {#each Object.keys(GROUPS) as Group[] as name (name)}
    {const { text, has } = $derived(GROUPS[name])}
    {const amount = $derived(rows.filter(has).length)}
    {#if amount || name !== 'wasLate' || group === name}{@render tally(name, text, amount)}{/if}
  {/each}
</div>

<style>
  div {
    display: flex;
    gap: clamp(var(--space-1), 1vw, var(--space-2));
  }

  button {
    flex: 1;
    padding: var(--space-2) 2px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--paper);
    font-size: clamp(0.7rem, 2.8vw, 0.875rem);
    font-weight: 600;
    line-height: 1.15;
    white-space: nowrap;
  }

  b {
    display: block;
    font: 600 clamp(1.4rem, 5vw, 2rem) / 1.15 var(--font-display);
  }

  [aria-pressed='true'] {
    border-color: var(--ink);
    background: var(--ink);
    color: var(--on-ink);
  }
</style>
