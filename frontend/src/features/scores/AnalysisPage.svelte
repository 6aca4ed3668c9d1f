<script lang="ts">
  import { api } from '$lib/api/client';
  import { current } from '$lib/identity/current.svelte';
  import { asUser, ensureUser, logVisit } from '$lib/identity/user';
  import { links } from '$lib/links';
  import HostMessage from '$lib/ui/HostMessage.svelte';
  import Loader from '$lib/ui/Loader.svelte';
  import Page from '$lib/ui/Page.svelte';
  import { loadGames } from '$games/all';
  import { fetchDailyRecords } from '$games/dailies';
  import ActivityLog from './ActivityLog.svelte';
  import DailyScores from './DailyScores.svelte';
  import EachDay from './EachDay.svelte';
  import PastGames from './PastGames.svelte';
  import Scoreboard from './Scoreboard.svelte';

  async function load() {
    await ensureUser();
    // The log is read after this, so that it shows this very visit.
    await logVisit('analysis');
    return asUser(() =>
      Promise.all([api.get('/users/me/scores'), fetchDailyRecords(), loadGames()]),
    );
  }
</script>

<Page title="How you are doing" subtitle="Since you ask. The house keeps notes on everybody.">
  <EachDay>
    <Loader {load}>
      {#snippet children([scores, records, games])}
        <DailyScores {records} {games} own />
        {#if scores.totals.played || scores.totals.unfinished}
          <Scoreboard {scores} {games} dailies={records} own />
        {:else}
          <HostMessage
            says="Finish a game and I shall start your scoreboard. Catching up on a daily does not count."
          >
            <a class="button primary" href={links.home()}>Choose a game</a>
          </HostMessage>
        {/if}
        <p class="muted centred">
          {#if current.user?.guest}
            Only this browser knows these games. <a href={links.account()}>An account</a> keeps
            them, and puts you on <a href={links.leaderboards()}>the leaderboards</a>.
          {:else}
            See how you compare on <a href={links.leaderboards()}>the leaderboards</a>.
          {/if}
        </p>
        <div class="columns">
          <PastGames {games} />
          <ActivityLog />
        </div>
      {/snippet}
    </Loader>
  </EachDay>
</Page>

<style>
  .columns {
    --column: 19rem;
    align-items: start;
  }
</style>
