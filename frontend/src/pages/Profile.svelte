<script lang="ts">
  import { api, call } from '../api/client';
  import { loadGames } from '../games/all';
  import HostMessage from '../ui/HostMessage.svelte';
  import PageLoader from '../ui/PageLoader.svelte';
  import Page from '../ui/Page.svelte';
  import Scoreboard from './scores/Scoreboard.svelte';

  const { name }: { name: string } = $props();

  const fetchScores = () =>
    call(api.GET('/api/v1/users/{username}/scores', { params: { path: { username: name } } }));
</script>

<PageLoader load={() => Promise.all([fetchScores(), loadGames()])}>
  {#snippet children([scores, games])}
    <Page title={name} subtitle="Ranked games only. About the rest, the house is discreet.">
      {#if scores.totals.played || scores.totals.unfinished}
        <Scoreboard {scores} {games} />
      {:else}
        <HostMessage says="Not one ranked game so far. Biding their time, no doubt." />
      {/if}
      <p><a href="/leaderboards">The leaderboards</a></p>
    </Page>
  {/snippet}
</PageLoader>

<style>
  p {
    text-align: center;
  }
</style>
