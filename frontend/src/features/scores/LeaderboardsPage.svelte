<script lang="ts">
  import { listGames } from '$lib/api/games';
  import { t } from '$lib/i18n';
  import Loader from '$lib/ui/Loader.svelte';
  import Page from '$lib/ui/Page.svelte';
  import Leaderboard from './Leaderboard.svelte';
</script>

<Page title={t('Leaderboards')} subtitle={t('The names that the house mutters in its sleep.')}>
  <Loader load={listGames}>
    {#snippet children(games)}
      <Leaderboard {games} />
    {/snippet}
  </Loader>
</Page>
