<!-- @component A month of one game's dailies. Both are in the address, so that Back returns to them. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { t, tc } from '$lib/i18n';
  import { atMidnight, everyTick, fetchDailyRecords, openDaily } from '$games/dailies';
  import { dailyFigures } from '$games/daily/recordFigures';
  import type { SupportedGame } from '$games/interface';
  import { api, type Schemas } from '$lib/api/client';
  import { hasCode } from '$lib/api/errors';
  import { asUser } from '$lib/identity/user';
  import { address, setQuery } from '$lib/router.svelte';
  import Choice from '$lib/ui/Choice.svelte';
  import { datePart } from '$lib/ui/dates';
  import ErrorMessage from '$lib/ui/ErrorMessage.svelte';
  import Figures from '$lib/ui/Figures.svelte';
  import Icon from '$lib/ui/Icon.svelte';
  import Loading from '$lib/ui/Loading.svelte';
  import { Task } from '$lib/ui/task.svelte';
  import Legend from './Legend.svelte';
  import { addMonths, monthOf } from '$lib/calendar';
  import MonthGrid from './MonthGrid.svelte';

  const { games }: { games: SupportedGame[] } = $props();

  const { game } = $derived(
    games.find(({ game }) => game === address.searchParams.get('game')) ?? games[0]!,
  );
  const month = $derived(address.searchParams.get('month')?.match(/^2\d{3}-(0[1-9]|1[0-2])$/)?.[0]);

  let calendar = $state.raw<Schemas['DailyCalendar']>();
  let records = $state.raw<Schemas['DailyRecord'][]>([]);
  let error = $state.raw<unknown>();
  const record = $derived(records.find((record) => record.game === game));
  const opening = new Task();

  // The last month stays until the next has come, so that its arrows keep the focus.
  async function load(asked?: string) {
    const fetchMonth = () =>
      api.get('/users/me/dailies/calendar', { query: { month: asked }, retry: true });
    try {
      const loaded = await asUser(() => Promise.all([fetchMonth(), fetchDailyRecords()]));
      if (asked === month) [calendar, records] = loaded;
      error = undefined;
    } catch (failure) {
      error = failure;
    }
  }

  $effect(() => void load(month));
  onMount(() => everyTick((returned) => (returned || error) && load(month)));
  onMount(() => atMidnight(() => load(month)));

  /** Just after midnight, the tile that was today's shows as missed before it can be caught up. */
  const play = (date: string) =>
    openDaily(game, { date, late: date !== calendar?.today }).catch((failure) => {
      if (!hasCode(failure, 'challenge_closed')) throw failure;
      return load(month);
    });
</script>

{#snippet arrow(label: string, to: string, icon: 'back' | 'forward', possible: boolean)}
  <button
    class="button quiet"
    aria-label={label}
    aria-disabled={!possible}
    onclick={() => possible && setQuery('month', to)}
  >
    <Icon name={icon} />
  </button>
{/snippet}

<div class="stack gap-3">
  <Choice
    label={tc('label: which game', 'Game')}
    options={games.map(({ game, title }) => ({ value: game, text: title }))}
    bind:value={() => game, (chosen) => setQuery('game', chosen)}
  />
  <ErrorMessage error={opening.error ?? error} />
  {#if calendar}
    {const { month: shown, first_day, today } = $derived(calendar)}
    <section class="panel stack gap-2" aria-labelledby="month">
      {#if record}<Figures figures={dailyFigures(record)} />{/if}
      <div class="inline between">
        {@render arrow(
          t('Earlier month'),
          addMonths(shown, -1),
          'back',
          shown > monthOf(first_day),
        )}
        <h2 id="month" aria-live="polite">
          {datePart(`${shown}-01`, { month: 'long', year: 'numeric' })}
        </h2>
        {@render arrow(t('Later month'), addMonths(shown, 1), 'forward', shown < monthOf(today))}
      </div>
      <MonthGrid {calendar} {game} onplay={(date) => opening.run(() => play(date))} />
      <Legend />
    </section>
    <p class="muted centred">
      {t(
        'Tap a missed day to catch up. It is for pleasure alone: a streak counts the days that you began on time and won.',
      )}
    </p>
  {:else if !error}
    <Loading />
  {/if}
</div>

<style>
  .panel {
    padding: var(--space-3) clamp(var(--space-2), 2.5vw, var(--space-5));
  }

  h2 {
    font-size: 1.25rem;
  }

  h2::first-letter {
    text-transform: uppercase;
  }
</style>
