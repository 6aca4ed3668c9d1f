<script lang="ts">
  import { api, call } from '../../../api/client';
  import ErrorMessage from '../../../ui/ErrorMessage.svelte';
  import Icon from '../../../ui/Icon.svelte';
  import { saveFile } from '../../../ui/saveFile';
  import { Task } from '../../../ui/task.svelte';
  import { pathOf } from '../challenge';

  const { id, title }: { id: string; title: string } = $props();
  const downloading = new Task();

  async function download(list: 'standings' | 'report') {
    const request = { ...pathOf({ id }), parseAs: 'blob' } as const;
    saveFile(
      await call(api.GET(`/api/v1/challenges/{id}/${list}.csv`, request)),
      `${title} - ${list}.csv`,
    );
  }
</script>

{#snippet button(list: 'standings' | 'report', text: string)}
  <button
    class="button"
    aria-disabled={downloading.busy}
    onclick={() => downloading.run(() => download(list))}
  >
    <Icon name="down" />{text}
  </button>
{/snippet}

<div class="row">
  {@render button('standings', 'Each player’s totals (CSV)')}
  {@render button('report', 'Every game (CSV)')}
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
