<!-- @component Who has played each of today's puzzles, and how, once the reader has too. -->
<script lang="ts">
  import ErrorMessage from '$lib/ui/ErrorMessage.svelte';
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
    rows: WeekRow[];
    me: string | null;
  }
  const { games, today, rows, me }: Props = $props();
  const starting = new Task();

  const STATES = { playing: 'Playing', won: 'Solved', lost: 'Lost', forfeited: 'Gave up' };

  function resultsOf(name: string) {
    const results = rows.flatMap((row) => {
      const day = row.days.find(({ date }) => date === today);
      const game = day?.games.find(({ game }) => game === name);
      return game ? [{ ...row, ...game }] : [];
    });
    return results.sort((one, other) => (other.points ?? 0) - (one.points ?? 0));
  }
</script>

<Section title="Today, {datePart(today, { weekday: 'long', day: 'numeric', month: 'long' })}">
  <ErrorMessage error={starting.error} />
  <div class="games columns">
    {#each games as game (game.game)}
      {const results = $derived(resultsOf(game.game))}
      {const own = $derived(results.find(({ member }) => member === me))}
      {const isToPlay = $derived(!own || own.status === 'playing')}
      <section class="stack gap-2" aria-label={game.title}>
        <div class="inline gap-2">
          <Badge {game} />
          <h3>{game.title}</h3>
          {#if isToPlay}
            <button
              class="button small primary"
              onclick={() => starting.run(() => openDaily(game.game))}
            >
              {own ? 'Resume' : 'Play'}<span class="visually-hidden">{game.title}</span>
            </button>
          {/if}
        </div>
        <ul class="stack gap-2">
          {#each results as { member, name, status, points, squares } (member)}
            <li>
              <b><bdi>{name}</bdi></b>
              {#if squares}<Squares lines={squares} />{/if}
              <span class="muted">{points ? `${points} points` : STATES[status]}</span>
            </li>
          {:else}
            <li class="muted">Nobody has played it yet.</li>
          {/each}
        </ul>
        {#if isToPlay && results.some(({ status }) => status !== 'playing')}
          <p class="muted">Finish yours to see how they did it.</p>
        {/if}
      </section>
    {/each}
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
    text-align: end;
    white-space: nowrap;
  }
</style>
