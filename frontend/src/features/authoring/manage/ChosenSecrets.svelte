<script lang="ts">
  import type { LoadedGame } from '$games/interface';
  import { api } from '$lib/api/client';
  import Dialog from '$lib/ui/Dialog.svelte';
  import Paged from '$lib/ui/Paged.svelte';
  import Secret from '../report/Secret.svelte';

  const { id, game, onclose }: { id: string; game: LoadedGame; onclose: () => void } = $props();

  function load(cursor?: string) {
    return api.get('/challenges/{id}/secrets', { path: { id }, query: { cursor, limit: 200 } });
  }
</script>

<Dialog title="Your secrets" {onclose}>
  <button class="button" onclick={onclose}>Hide them</button>
  <Paged {load} empty="You chose none." more="More secrets">
    {#snippet children(rounds)}
      <ol>
        {#each rounds as { round, secret } (round)}<li><Secret {game} value={secret} /></li>{/each}
      </ol>
    {/snippet}
  </Paged>
</Dialog>

<style>
  li {
    margin-left: var(--space-2);
    padding: var(--space-1);
  }
</style>
