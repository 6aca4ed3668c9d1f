<!-- @component Who has played each of a day's puzzles, and how, once the reader has too. -->
<script lang="ts">
  import { addDays } from '$lib/calendar';
  import { plural, t, tc } from '$lib/i18n';
  import { setQuery } from '$lib/router.svelte';
  import ErrorMessage from '$lib/ui/ErrorMessage.svelte';
  import Icon from '$lib/ui/Icon.svelte';
  import Section from '$lib/ui/Section.svelte';
  import { Task } from '$lib/ui/task.svelte';
  import { datePart } from '$lib/ui/dates';
  import Badge from '$games/Badge.svelte';
  import { openDaily } from '$games/dailies';
  import type { SupportedGame } from '$games/interface';
  import Squares from './Squares.svelte';
  import type { WeekRow } from './week';

  interface Props {
    games: SupportedGame[];
    today: string;
    date: string;
    rows: WeekRow[];
    me: string | null;
  }
  const { games, today, date, rows, me }: Props = $props();
  const isToday = $derived(date === today);
  const inWords = $derived(datePart(date, { weekday: 'long', day: 'numeric', month: 'long' }));
  const starting = new Task();

  const STATES = {
    playing: tc('state of a player’s game', 'Playing'),
    won: tc('state of a player’s game', 'Solved'),
    lost: tc('state of a player’s game', 'Lost'),
    forfeited: tc('state of a player’s game', 'Gave up'),
  };

  /** Today has no date in the address, so that the page turns at midnight. */
  const goForward = () => setQuery('date', addDays(date, 1) < today ? addDays(date, 1) : '');

  function resultsOf(name: string) {
    const results = rows.flatMap((row) => {
      const day = row.days.find((day) => day.date === date);
      const game = day?.games.find(({ game }) => game === name);
      return game ? [{ ...row, ...game }] : [];
    });
    return results.sort((one, other) => (other.points ?? 0) - (one.points ?? 0));
  }
</script>

<Section title={isToday ? t('Today, {date}', { date: inWords }) : inWords}>
  <ErrorMessage error={starting.error} />
  <div class="games columns">
    {#each games as game (game.game)}
      {const results = $derived(resultsOf(game.game))}
      {const own = $derived(results.find(({ member }) => member === me))}
      {const isToPlay = $derived(isToday && (!own || own.status === 'playing'))}
      <section class="stack gap-2" aria-label={game.title}>
        <div class="inline gap-2">
          <Badge {game} />
          <h3>{game.title}</h3>
          {#if isToPlay}
            <button
              class="button small primary"
              onclick={() => starting.run(() => openDaily(game.game))}
            >
              {own
                ? tc('button: go on with a game', 'Resume')
                : tc('button: start playing', 'Play')}<span class="visually-hidden">
                {game.title}
              </span>
            </button>
          {/if}
        </div>
        <ul class="stack gap-2">
          {#each results as { member, name, status, points, squares } (member)}
            <li>
              <b><bdi>{name}</bdi></b>
              {#if squares}<Squares lines={squares} />{/if}
              <span class="muted">
                {points ? plural('{n} point', '{n} points', points) : STATES[status]}
              </span>
            </li>
          {:else}
            <li class="muted">
              {isToday ? t('Nobody has played it yet.') : t('Nobody played it.')}
            </li>
          {/each}
        </ul>
        {#if isToPlay && results.some(({ status }) => status !== 'playing')}
          <p class="muted">{t('Finish yours to see how they did it.')}</p>
        {/if}
      </section>
    {/each}
  </div>
  <div class="row between">
    <button class="button small" onclick={() => setQuery('date', addDays(date, -1))}>
      <Icon name="back" />{t('The day before')}
    </button>
    <button class="button small" aria-disabled={isToday} onclick={goForward}>
      {t('The day after')}<Icon name="forward" />
    </button>
  </div>
</Section>

<style>
  .games {
    --column: 15rem;
    align-items: start;
    gap: var(--space-5);
  }

  h3,
  b {
    flex: 1;
    min-width: 0;
  }

  h3 {
    font-size: 1rem;
  }

  li {
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }

  li span {
    min-width: 4.5rem;
    max-width: 50%;
    text-align: end;
  }
</style>
