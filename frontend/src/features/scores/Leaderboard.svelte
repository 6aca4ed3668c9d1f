<!-- @component The standings and their filters, which live in the address so that it can be shared. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { api } from '$lib/api/client';
  import type { GameInfo } from '$lib/api/games';
  import { serverNow, syncClock } from '$lib/api/server.svelte';
  import { rich, t, tc } from '$lib/i18n';
  import Rich from '$lib/i18n/Rich.svelte';
  import { current } from '$lib/identity/current.svelte';
  import { links } from '$lib/links';
  import { address, setQuery } from '$lib/router.svelte';
  import Choice from '$lib/ui/Choice.svelte';
  import Paged from '$lib/ui/Paged.svelte';
  import Ranking from '$lib/ui/Ranking.svelte';
  import { everyTick } from '$games/dailies';
  import { levelOptions } from '$games/levels';
  import Ladder from './Ladder.svelte';

  const { games }: { games: GameInfo[] } = $props();

  const LABELS = {
    game: tc('label: which game', 'Game'),
    by: t('Rank by'),
    level: tc('label: how hard a game is', 'Level'),
    period: tc('label: the span of time of a ranking', 'Period'),
    players: t('Players'),
  };

  function filter<Value extends string>(
    name: keyof typeof LABELS,
    options: { value: Value; text: string }[],
  ) {
    const asked = options.find(({ value }) => value === address.searchParams.get(name));
    return { name, options, value: (asked ?? options[0]!).value };
  }

  const game = $derived(
    filter(
      'game',
      games.map(({ game, title }) => ({ value: game, text: title })),
    ),
  );
  const view = $derived(
    filter('by', [
      { value: 'skill', text: tc('how well somebody plays', 'Skill') },
      { value: 'points', text: tc('heading: the score', 'Points') },
    ]),
  );
  const bySkill = $derived(view.value === 'skill');
  const { levels, packs } = $derived(games.find((info) => info.game === game.value)!);
  const level = $derived(
    filter('level', [
      ...(bySkill ? [] : [{ value: '', text: t('All levels') }]),
      ...levelOptions(levels),
    ]),
  );
  const period = $derived(
    filter('period', [
      { value: 'all', text: tc('period of a ranking', 'All time') },
      { value: 'week', text: t('This week') },
      { value: 'day', text: t('Today') },
    ]),
  );
  const players = $derived(
    filter('players', [
      { value: 'people', text: tc('as opposed to bots', 'People') },
      { value: 'bots', text: t('Bots') },
    ]),
  );

  const bots = $derived(players.value === 'bots');
  const filters = $derived([game, view, level, ...(bySkill ? [] : [period]), players]);

  let table = $state<{ reload: () => unknown }>();
  let endsAt = Infinity;

  async function noteEndOfDay() {
    // Everybody shares the table, so it turns at the server's midnight. With no zone, so do these.
    const { items } = await api.get('/dailies', { headers: { 'Time-Zone': undefined } });
    await syncClock();
    endsAt = Date.parse(items[0]!.ends_at!);
  }

  onMount(() => everyTick(() => serverNow() >= endsAt && table?.reload()));

  function load(cursor?: string) {
    const query = { level: level.value || undefined, period: period.value, bots, cursor };
    endsAt = Infinity;
    if (period.value !== 'all') noteEndOfDay().catch(() => {});
    return api.get('/leaderboards/{game}', { path: { game: game.value }, query });
  }
</script>

<div class="filters columns">
  {#each filters as { name, options, value } (name)}
    <Choice
      label={LABELS[name]}
      {options}
      bind:value={() => value, (chosen) => setQuery(name, chosen)}
    />
  {/each}
</div>
<div class="panel stack">
  {#if bySkill}
    {#key `${game.value} ${level.value} ${bots}`}
      <Ladder game={game.value} level={level.value} {bots} usesPhrases={packs} />
    {/key}
  {:else}
    <Paged
      bind:this={table}
      {load}
      empty={t('Nobody yet. First place is going cheap.')}
      more={tc('button: show more of a ranking', 'Further down')}
    >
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
  {/if}
</div>
<p class="muted">
  {#if bySkill}
    {t(
      'Skill is the mean points of a player’s latest 50 ranked games at one level, and a game that was left counts as 0. After the ± comes its standard error: a smaller gap may be luck.',
    )}
  {:else}
    {t('Points from ranked games add up, so turning up counts as well as winning.')}
  {/if}
  {#if current.user?.guest !== false}
    <Rich text={rich('Only players with <link>an account</link> are listed.')}>
      {#snippet link(text)}<a href={links.account()}>{text}</a>{/snippet}
    </Rich>
  {/if}
</p>

<style>
  .filters {
    --column: 21rem;
    gap: var(--space-2) var(--space-4);
  }

  .panel {
    padding-inline: clamp(var(--space-2), 2.5vw, var(--space-5));
  }

  p {
    max-width: 36rem;
    margin-inline: auto;
    text-align: center;
  }
</style>
