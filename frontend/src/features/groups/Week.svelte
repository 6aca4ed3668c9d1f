<!-- @component The friends' dailies: today's, and the week's. It keeps itself up to date. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { fetchWeek, type Group } from '$lib/api/groups';
  import ErrorMessage from '$lib/ui/ErrorMessage.svelte';
  import Loading from '$lib/ui/Loading.svelte';
  import Section from '$lib/ui/Section.svelte';
  import ShareButton from '$lib/ui/ShareButton.svelte';
  import { Task } from '$lib/ui/task.svelte';
  import { everyTick, fetchDailies } from '$games/dailies';
  import { supportedGames } from '$games/registry';
  import Today from './Today.svelte';
  import { leadersOf, weekAsText, weekBefore } from './week';
  import WeekTable from './WeekTable.svelte';
  import { listOf } from './wording';

  const { group }: { group: Group } = $props();

  async function fetchAll() {
    const [games, [daily]] = await Promise.all([supportedGames(), fetchDailies()]);
    const today = daily!.date!;
    const [rows, last] = await Promise.all([
      fetchWeek(group.id, today),
      fetchWeek(group.id, weekBefore(today)),
    ]);
    return { games, today, rows, winners: leadersOf(last) };
  }

  let week = $state.raw<Awaited<ReturnType<typeof fetchAll>>>();
  const loading = new Task();
  const load = () => document.hidden || loading.run(async () => (week = await fetchAll()));

  onMount(() => {
    load();
    return everyTick(load);
  });
</script>

{#if week}
  {const { games, today, rows, winners } = $derived(week)}
  {const hasBegun = $derived(rows.some(({ days }) => days.some(({ games }) => games.length)))}
  <Today {games} {today} {rows} me={group.member} />
  {#if hasBegun || winners.length}
    <Section title="This week">
      {#if winners.length}
        <p class="host">
          Last week went to {listOf(winners.map(({ name }) => name))}, with
          {winners[0]!.points.toLocaleString('en')} points.
        </p>
      {/if}
      <WeekTable {rows} {today} me={group.member} />
      <div class="row between">
        <p class="muted">The points of all three puzzles, from Monday.</p>
        {#if hasBegun}<ShareButton text={weekAsText(group.name, rows)} />{/if}
      </div>
    </Section>
  {/if}
{:else if loading.error}
  <ErrorMessage error={loading.error} />
{:else}
  <Loading />
{/if}
