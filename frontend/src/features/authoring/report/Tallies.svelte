<!-- @component How many players are where. Each figure narrows the grid to those players. -->
<script lang="ts" module>
  import { richPlural, tc, type Part } from '$lib/i18n';
  import Rich from '$lib/i18n/Rich.svelte';
  import type { Player } from './marks';

  export const GROUPS = {
    notBegun: {
      text: (n: number) => richPlural('<b>{n}</b> Not begun', '<b>{n}</b> Not begun', n),
      has: (player: Player) => player.progress === 'not_begun',
    },
    stuck: {
      text: (n: number) => richPlural('<b>{n}</b> Stuck', '<b>{n}</b> Stuck', n),
      has: (player: Player) => player.stuck,
    },
    finished: {
      text: (n: number) => richPlural('<b>{n}</b> Finished', '<b>{n}</b> Finished', n),
      has: (player: Player) => player.progress === 'finished',
    },
    wasLate: {
      text: (n: number) => richPlural('<b>{n}</b> Late', '<b>{n}</b> Late', n),
      has: (player: Player) => player.late > 0,
    },
  };
  export type Group = keyof typeof GROUPS;
</script>

<script lang="ts">
  let { rows, group = $bindable() }: { rows: Player[]; group?: Group } = $props();
</script>

{#snippet tally(name: Group | undefined, text: Part[])}
  <button aria-pressed={group === name} onclick={() => (group = group === name ? undefined : name)}>
    <Rich {text}>{#snippet b(text)}<b>{text}</b>{/snippet}</Rich>
  </button>
{/snippet}

<div role="group" aria-label={tc('filter of players', 'Show only')}>
  {@render tally(undefined, richPlural('<b>{n}</b> Player', '<b>{n}</b> Players', rows.length))}
  {#each Object.keys(GROUPS) as Group[] as name (name)}
    {const { text, has } = $derived(GROUPS[name])}
    {const amount = $derived(rows.filter(has).length)}
    {#if amount || name !== 'wasLate' || group === name}{@render tally(name, text(amount))}{/if}
  {/each}
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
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
