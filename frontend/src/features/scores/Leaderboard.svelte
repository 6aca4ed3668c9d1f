<!-- @component The standings and their filters, which live in the address so that it can be shared. -->
<script lang="ts">
  import { api } from '$lib/api/client';
  import type { GameInfo } from '$lib/api/games';
  import { current } from '$lib/identity/current.svelte';
  import { links } from '$lib/links';
  import { address, setQuery } from '$lib/router.svelte';
  import Choice from '$lib/ui/Choice.svelte';
  import Paged from '$lib/ui/Paged.svelte';
  import Ranking from '$lib/ui/Ranking.svelte';
  import { capitalise } from '$lib/ui/words';
  import { levelOptions } from '$games/levels';

  const { games }: { games: GameInfo[] } = $props();

  function filter<Value extends string>(name: string, options: { value: Value; text: string }[]) {
    const asked = options.find(({ value }) => value === address.searchParams.get(name));
    return { name, options, value: (asked ?? options[0]!).value };
  }

  const game = $derived(
    filter(
      'game',
      games.map(({ game, title }) => ({ value: game, text: title })),
    ),
  );
  const { levels } = $derived(games.find((info) => info.game === game.value)!);
  const level = $derived(
    filter('level', [{ value: '', text: 'All levels' }, ...levelOptions(levels)]),
  );
  const period = $derived(
    filter('period', [
      { value: 'all', text: 'All time' },
      { value: 'week', text: 'This week' },
      { value: 'day', text: 'Today' },
    ]),
  );
  const players = $derived(
    filter('players', [
      { value: 'people', text: 'People' },
      { value: 'bots', text: 'Bots' },
    ]),
  );

  function load(cursor?: string) {
    const bots = players.value === 'bots';
    const query = { level: level.value || undefined, period: period.value, bots, cursor };
    return api.get('/leaderboards/{game}', { path: { game: game.value }, query });
  }
</script>

<div class="filters columns">
  {#each [game, level, period, players] as { name, options, value } (name)}
    <Choice
      label={capitalise(name)}
      {options}
      bind:value={() => value, (chosen) => setQuery(name, chosen)}
    />
  {/each}
</div>
<div class="panel stack">
  <Paged {load} empty="Nobody yet. First place is going cheap." more="Further down">
    {#snippet children(rows)}
      <Ranking
        rows={rows.map((row) => ({
          ...row,
          place: row.rank,
          me: row.username === current.user?.username,
        }))}
      >
        {#snippet name({ username })}<a href={links.player(username)}>{username}</a>{/snippet}
      </Ranking>
    {/snippet}
  </Paged>
</div>

<style>
  .filters {
    --column: 21rem;
    gap: var(--space-2) var(--space-4);
  }

  .panel {
    padding-inline: clamp(var(--space-2), 2.5vw, var(--space-5));
  }
</style>
