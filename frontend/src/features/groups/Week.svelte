<!-- @component The friends' dailies: a day's, and its week's. It keeps itself up to date. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { fetchWeek, type Group } from '$lib/api/groups';
  import { serverNow, syncClock } from '$lib/api/server.svelte';
  import { addDays, isDate } from '$lib/calendar';
  import { list, plural, t } from '$lib/i18n';
  import { address } from '$lib/router.svelte';
  import { datePart } from '$lib/ui/dates';
  import ErrorMessage from '$lib/ui/ErrorMessage.svelte';
  import Loading from '$lib/ui/Loading.svelte';
  import Section from '$lib/ui/Section.svelte';
  import ShareButton from '$lib/ui/ShareButton.svelte';
  import { everyTick, fetchDailies } from '$games/dailies';
  import { supportedGames } from '$games/registry';
  import Day from './Day.svelte';
  import { hasPlayed, isSettled, leadersOf, weekAsText } from './week';
  import WeekTable from './WeekTable.svelte';

  const { group }: { group: Group } = $props();

  const asked = $derived(address.searchParams.get('date')?.match(/^2.*/)?.find(isDate));

  async function fetchAll(asked?: string) {
    const [games, [daily]] = await Promise.all([supportedGames(), fetchDailies()]);
    const today = daily!.date!;
    const date = asked && asked < today ? asked : today;
    const [rows, last] = await Promise.all([
      fetchWeek(group.id, date),
      fetchWeek(group.id, addDays(date, -7)),
    ]);
    return { games, today, date, rows, winners: leadersOf(last) };
  }

  let week = $state.raw<Awaited<ReturnType<typeof fetchAll>>>();
  let error = $state.raw<unknown>();

  async function load(date?: string) {
    try {
      const loaded = await fetchAll(date);
      if (date === asked) [week, error] = [loaded, undefined];
    } catch (failure) {
      error = failure;
    }
  }

  syncClock().catch(() => {});
  $effect(() => void load(asked));
  onMount(() => everyTick(() => document.hidden || load(asked)));
</script>

<ErrorMessage {error} />
{#if week}
  {const { games, today, date, rows, winners } = $derived(week)}
  {const days = $derived(rows[0]!.days)}
  {const isThisWeek = $derived(today <= days[6]!.date)}
  {const monday = $derived(datePart(days[0]!.date, { day: 'numeric', month: 'long' }))}
  <Day {games} {today} {date} {rows} me={group.member} />
  {#if rows.some(hasPlayed) || winners.length}
    <Section title={isThisWeek ? t('This week') : t('The week of {date}', { date: monday })}>
      {#if isThisWeek && winners.length}
        {const names = $derived(list(winners.map(({ name }) => name)))}
        {const points = $derived(winners[0]!.points)}
        <p class="host">
          {isSettled(winners[0]!, serverNow())
            ? plural(
                'Last week went to {names}, with {n} point.',
                'Last week went to {names}, with {n} points.',
                points,
                { names },
              )
            : plural(
                'Last week’s lead is with {names}, on {n} point. It is still Sunday somewhere.',
                'Last week’s lead is with {names}, on {n} points. It is still Sunday somewhere.',
                points,
                { names },
              )}
        </p>
      {/if}
      <WeekTable {rows} today={date} me={group.member} />
      <div class="row between">
        <p class="muted">{t('The points of all three puzzles, from Monday.')}</p>
        {#if rows.some(hasPlayed)}<ShareButton text={weekAsText(group.name, rows)} />{/if}
      </div>
    </Section>
  {/if}
{:else if !error}
  <Loading />
{/if}
