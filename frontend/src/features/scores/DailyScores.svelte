<script lang="ts">
  import type { Schemas } from '$lib/api/client';
  import { t, tc } from '$lib/i18n';
  import { links } from '$lib/links';
  import { dailyFigures } from '$games/daily/recordFigures';
  import type { LoadedGame } from '$games/interface';
  import ScoreCard from './ScoreCard.svelte';

  interface Props {
    records: Schemas['DailyStreak'][];
    games: LoadedGame[];
    own?: boolean;
  }
  const { records, games, own }: Props = $props();
  const played = $derived(records.filter(({ played }) => played));
</script>

{#if played.length}
  <section class="stack" aria-labelledby="daily-scores">
    <div class="row between">
      <h2 id="daily-scores">{t('Daily puzzles')}</h2>
      {#if own}<a href={links.calendar()}>{t('Your calendar')}</a>{/if}
    </div>
    <ul class="row">
      {#each played as record (record.game)}
        {const game = $derived(games.find(({ game }) => game === record.game))}
        {#if game}
          <ScoreCard
            {game}
            kind={tc('kind of game: the daily puzzle', 'Daily')}
            figures={dailyFigures(record)}
            wins={record.wins_by_tries}
          />
        {/if}
      {/each}
    </ul>
  </section>
{/if}

<style>
  ul {
    align-items: stretch;
    gap: var(--space-4);
  }
</style>
