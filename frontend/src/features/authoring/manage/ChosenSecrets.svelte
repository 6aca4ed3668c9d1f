<script lang="ts">
  import { t, tc } from '$lib/i18n';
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

<Dialog title={t('Your secrets')} {onclose}>
  <button class="button" onclick={onclose}>{tc('button: hide the secrets', 'Hide them')}</button>
  <Paged {load} empty={t('You chose none.')} more={t('More secrets')}>
    {#snippet children(rounds)}
      <ol>
        {#each rounds as { round, secret } (round)}<li><Secret {game} value={secret} /></li>{/each}
      </ol>
    {/snippet}
  </Paged>
</Dialog>

<style>
  li {
    margin-inline-start: var(--space-2);
    padding: var(--space-1);
  }
</style>
