<script lang="ts">
  import { changePlayer } from '$lib/api/challenges';
  import { api } from '$lib/api/client';
  import { t, tc } from '$lib/i18n';
  import Dialog from '$lib/ui/Dialog.svelte';
  import Form from '$lib/ui/Form.svelte';
  import Paged from '$lib/ui/Paged.svelte';

  const { id, onclose }: { id: string; onclose: () => void } = $props();

  const load = (cursor?: string) =>
    api.get('/challenges/{id}/players', { path: { id }, query: { cursor, removed: true } });

  const bringBack = (player: string) => changePlayer(id, player, { removed: false }).then(onclose);
</script>

<Dialog title={t('Removed players')} {onclose}>
  <button class="button" onclick={onclose}>{tc('button: close a dialog', 'Close')}</button>
  <Paged {load} empty={t('You have removed nobody.')} more={t('More players')}>
    {#snippet children(players)}
      {#each players as { player, name } (player)}
        <Form
          action={t('Bring back {name}', { name })}
          variant="plain"
          onsubmit={() => bringBack(player)}
        />
      {/each}
    {/snippet}
  </Paged>
</Dialog>
