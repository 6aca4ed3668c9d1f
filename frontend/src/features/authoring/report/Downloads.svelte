<script lang="ts">
  import { api } from '$lib/api/client';
  import Download from '$lib/ui/Download.svelte';

  type List = 'standings' | 'report' | 'players';

  interface Props {
    id: string;
    title: string;
    hasCodes: boolean;
    /** Stands before the file that holds the secrets. */
    warnBefore: (show: () => void) => void;
  }
  const { id, title, hasCodes, warnBefore }: Props = $props();
</script>

{#snippet button(list: List, text: string)}
  <Download
    label={text}
    name="{title} - {list}.csv"
    load={(request) => api.get(`/challenges/{id}/${list}.csv`, { path: { id }, ...request })}
    before={list === 'report' ? warnBefore : undefined}
  />
{/snippet}

<div class="row">
  {@render button('standings', 'Each player’s totals (CSV)')}
  {@render button('report', 'Every game (CSV)')}
  {#if hasCodes}{@render button('players', 'Personal codes (CSV)')}{/if}
</div>

<style>
  div > :global(*) {
    flex: 1 1 15rem;
  }
</style>
