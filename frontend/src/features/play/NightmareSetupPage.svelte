<script lang="ts">
  import { startGame, type NewGame } from '$lib/api/games';
  import { t } from '$lib/i18n';
  import { GAMES, loadGame } from '$games/registry';
  import { address } from '$lib/router.svelte';
  import Loader from '$lib/ui/Loader.svelte';
  import NotFound from '$lib/ui/NotFound.svelte';
  import ErrorMessage from '$lib/ui/ErrorMessage.svelte';
  import Page from '$lib/ui/Page.svelte';
  import { Task } from '$lib/ui/task.svelte';

  const { game }: { game: string } = $props();
  const starting = new Task();

  function start(request: NewGame) {
    const level = address.searchParams.get('level');
    starting.run(() => startGame({ ...request, level, mode: 'nightmare' }));
  }
</script>

{#if GAMES[game]?.needsSetup}
  <Page title={t('Nightmare mode')} subtitle={t('You keep the secret. I do the guessing.')} narrow>
    <Loader load={() => loadGame(game)}>
      {#snippet children({ game, view })}
        <div class="panel stack">
          <view.Setup onready={(setup) => start({ game, ...setup })} />
          <ErrorMessage error={starting.error} />
        </div>
      {/snippet}
    </Loader>
  </Page>
{:else}
  <NotFound />
{/if}
