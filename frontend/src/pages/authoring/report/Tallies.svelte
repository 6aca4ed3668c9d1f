<!-- @component How many players are where. Each figure narrows the grid to those players. -->
<script lang="ts" module>
  const GROUPS = { notBegun: 'Not begun', stuck: 'Stuck', finished: 'Finished', wasLate: 'Late' };
  export type Group = keyof typeof GROUPS;
</script>

<script lang="ts">
  import type { Progress } from './marks';

  let { rows, group = $bindable() }: { rows: Progress[]; group?: Group } = $props();
</script>

{#snippet tally(name: Group | undefined, text: string, amount: number)}
  <button aria-pressed={group === name} onclick={() => (group = group === name ? undefined : name)}>
    <b>{amount}</b>
    {text}
  </button>
{/snippet}

<div role="group" aria-label="Show only">
  {@render tally(undefined, rows.length === 1 ? 'Player' : 'Players', rows.length)}
  {#each Object.entries(GROUPS) as [Group, string][] as [name, text] (name)}
    {const amount = $derived(rows.filter((row) => row[name]).length)}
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
