<script lang="ts">
  import { api } from '$lib/api/client';
  import { links } from '$lib/links';
  import HostMessage from '$lib/ui/HostMessage.svelte';
  import Page from '$lib/ui/Page.svelte';
  import { loadGames } from '$games/all';
  import PageLoader from '$games/PageLoader.svelte';
  import Scoreboard from './Scoreboard.svelte';

  const { name }: { name: string } = $props();

  const fetchScores = () => api.get('/users/{username}/scores', { path: { username: name } });
</script>

<PageLoader load={() => Promise.all([fetchScores(), loadGames()])}>
  {#snippet children([scores, games])}
    <Page title={name} subtitle="Ranked games only. About the rest, the house is discreet.">
      {#if scores.totals.played || scores.totals.unfinished}
        <Scoreboard {scores} {games} />
      {:else}
        <HostMessage says="Not one ranked game so far. Biding their time, no doubt." />
      {/if}
      <p class="centred"><a href={links.leaderboards()}>The leaderboards</a></p>
    </Page>
  {/snippet}
</PageLoader>
