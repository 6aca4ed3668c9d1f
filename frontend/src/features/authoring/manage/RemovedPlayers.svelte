<script lang="ts">
  import { changePlayer } from '$lib/api/challenges';
  import { api } from '$lib/api/client';
  import Dialog from '$lib/ui/Dialog.svelte';
  import Form from '$lib/ui/Form.svelte';
  import Paged from '$lib/ui/Paged.svelte';

  const { id, onclose }: { id: string; onclose: () => void } = $props();

  const load = (cursor?: string) =>
    api.get('/challenges/{id}/players', { path: { id }, query: { cursor, removed: true } });

  const bringBack = (player: string) => changePlayer(id, player, { removed: false }).then(onclose);
</script>

<Dialog title="Removed players" {onclose}>
  <button class="button" onclick={onclose}>Close</button>
  <Paged {load} empty="You have removed nobody." more="More players">
    {#snippet children(players)}
      {#each players as { player, name } (player)}
        <Form action="Bring back {name}" variant="plain" onsubmit={() => bringBack(player)} />
      {/each}
    {/snippet}
  </Paged>
</Dialog>
