<script lang="ts">
  import { listGames } from '$lib/api/games';
  import Loader from '$lib/ui/Loader.svelte';
  import Page from '$lib/ui/Page.svelte';
  import Leaderboard from './Leaderboard.svelte';
</script>

<Page title="Leaderboards" subtitle="The names that the house mutters in its sleep.">
  <Loader load={listGames}>
    {#snippet children(games)}
      <Leaderboard {games} />
    {/snippet}
  </Loader>
</Page>
