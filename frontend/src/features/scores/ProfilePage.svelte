<script lang="ts">
  import { api } from '$lib/api/client';
  import { t } from '$lib/i18n';
  import { links } from '$lib/links';
  import HostMessage from '$lib/ui/HostMessage.svelte';
  import Page from '$lib/ui/Page.svelte';
  import { loadGames } from '$games/all';
  import PageLoader from '$games/PageLoader.svelte';
  import DailyScores from './DailyScores.svelte';
  import EachDay from './EachDay.svelte';
  import Scoreboard from './Scoreboard.svelte';

  const { name }: { name: string } = $props();

  function load() {
    const path = { username: name };
    const scores = api.get('/users/{username}/scores', { path });
    return Promise.all([scores, api.get('/users/{username}/dailies', { path }), loadGames()]);
  }
</script>

<EachDay>
  <PageLoader {load}>
    {#snippet children([scores, dailies, games])}
      <Page
        title={name}
        subtitle={t('Dailies and ranked games. About the rest, the house is discreet.')}
      >
        <DailyScores records={dailies.items} {games} />
        {#if scores.totals.played || scores.totals.unfinished}
          <Scoreboard {scores} {games} />
        {:else}
          <HostMessage says={t('Not one ranked game so far. Biding their time, no doubt.')} />
        {/if}
        <p class="centred"><a href={links.leaderboards()}>{t('The leaderboards')}</a></p>
      </Page>
    {/snippet}
  </PageLoader>
</EachDay>
