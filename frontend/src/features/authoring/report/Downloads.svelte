<script lang="ts">
  import { api } from '$lib/api/client';
  import ErrorMessage from '$lib/ui/ErrorMessage.svelte';
  import Icon from '$lib/ui/Icon.svelte';
  import { DOWNLOAD_MS, saveFile } from '$lib/ui/saveFile';
  import { Task } from '$lib/ui/task.svelte';

  type List = 'standings' | 'report' | 'players';

  interface Props {
    id: string;
    title: string;
    hasCodes: boolean;
    /** Stands before the file that holds the secrets. */
    warnBefore: (show: () => void) => void;
  }
  const { id, title, hasCodes, warnBefore }: Props = $props();
  const downloading = new Task();

  async function download(list: List) {
    const request = { path: { id }, parseAs: 'blob', extraMs: DOWNLOAD_MS } as const;
    saveFile(await api.get(`/challenges/{id}/${list}.csv`, request), `${title} - ${list}.csv`);
  }

  function start(list: List) {
    const run = () => downloading.run(() => download(list));
    if (list === 'report') warnBefore(run);
    else run();
  }
</script>

{#snippet button(list: List, text: string)}
  <button class="button" aria-disabled={downloading.busy} onclick={() => start(list)}>
    <Icon name="down" />{text}
  </button>
{/snippet}

<div class="row">
  {@render button('standings', 'Each player’s totals (CSV)')}
  {@render button('report', 'Every game (CSV)')}
  {#if hasCodes}{@render button('players', 'Personal codes (CSV)')}{/if}
</div>
<ErrorMessage error={downloading.error} />

<style>
  button {
    flex: 1 1 15rem;
  }

  [aria-disabled='true'] {
    opacity: 0.7;
    cursor: progress;
  }
</style>
