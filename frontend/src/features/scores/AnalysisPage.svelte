<script lang="ts">
  import { api } from '$lib/api/client';
  import { rich, t } from '$lib/i18n';
  import Rich from '$lib/i18n/Rich.svelte';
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

<Page
  title={t('How you are doing')}
  subtitle={t('Since you ask. The house keeps notes on everybody.')}
>
  <EachDay>
    <Loader {load}>
      {#snippet children([scores, records, games])}
        <DailyScores {records} {games} own />
        {#if scores.totals.played || scores.totals.unfinished}
          <Scoreboard {scores} {games} dailies={records} own />
        {:else}
          <HostMessage
            says={t(
              'Finish a game and I shall start your scoreboard. Catching up on a daily does not count.',
            )}
          >
            <a class="button primary" href={links.home()}>{t('Choose a game')}</a>
          </HostMessage>
        {/if}
        <p class="muted centred">
          {#if current.user?.guest}
            <Rich
              text={rich(
                'Only this browser knows these games. <account>An account</account> keeps them, and puts you on <link>the leaderboards</link>.',
              )}
            >
              {#snippet account(text)}<a href={links.account()}>{text}</a>{/snippet}
              {#snippet link(text)}<a href={links.leaderboards()}>{text}</a>{/snippet}
            </Rich>
          {:else}
            <Rich text={rich('See how you compare on <link>the leaderboards</link>.')}>
              {#snippet link(text)}<a href={links.leaderboards()}>{text}</a>{/snippet}
            </Rich>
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
