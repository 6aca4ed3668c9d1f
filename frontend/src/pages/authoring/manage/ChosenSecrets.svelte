<script lang="ts">
  import { api, call } from '../../../api/client';
  import type { LoadedGame } from '../../../games/interface';
  import Dialog from '../../../ui/Dialog.svelte';
  import Paged from '../../../ui/Paged.svelte';
  import Secret from '../report/Secret.svelte';

  const { id, game, onclose }: { id: string; game: LoadedGame; onclose: () => void } = $props();

  function load(cursor?: string) {
    const params = { path: { id }, query: { cursor, limit: 200 } };
    return call(api.GET('/api/v1/challenges/{id}/secrets', { params }));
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
