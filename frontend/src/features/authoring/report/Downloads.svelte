<script lang="ts">
  import { api } from '$lib/api/client';
  import { t, tc } from '$lib/i18n';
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

  const FILE_NAMES = {
    standings: tc('in a file’s name', 'standings'),
    report: tc('in a file’s name', 'report'),
    players: tc('in a file’s name', 'players'),
  };
</script>

{#snippet button(list: List, text: string)}
  <TableDownload
    label={text}
    name="{title} - {FILE_NAMES[list]}"
    load={(format, request) =>
      api.get(`/challenges/{id}/${list}.${format}`, { path: { id }, ...request })}
    before={list === 'report' ? warnBefore : undefined}
  />
{/snippet}

<div class="stack gap-2">
  {@render button('standings', t('Each player’s totals'))}
  {@render button('report', t('Every game'))}
  {#if hasCodes}{@render button('players', t('Personal codes'))}{/if}
</div>
