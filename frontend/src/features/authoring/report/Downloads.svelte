<script lang="ts">
  import { api } from '$lib/api/client';
  import TableDownload from '$lib/ui/TableDownload.svelte';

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
  <TableDownload
    label={text}
    name="{title} - {list}"
    load={(format, request) =>
      api.get(`/challenges/{id}/${list}.${format}`, { path: { id }, ...request })}
    before={list === 'report' ? warnBefore : undefined}
  />
{/snippet}

<div class="stack gap-2">
  {@render button('standings', 'Each player’s totals')}
  {@render button('report', 'Every game')}
  {#if hasCodes}{@render button('players', 'Personal codes')}{/if}
</div>
