<script lang="ts">
  import type { Schemas } from '../../api/client';
  import type { LoadedGame } from '../../games/interface';
  import { capitalise } from '../../ui/words';
  import Badge from './Badge.svelte';
  import WinsChart from './WinsChart.svelte';

  const { score, game }: { score: Schemas['Score']; game: LoadedGame } = $props();
  const figures = $derived({
    Won: score.won,
    Lost: score.lost,
    Points: score.points,
    Streak: score.current_streak,
    'Best streak': score.best_streak,
  });
</script>

<li class="card stack">
  <div class="title">
    <Badge {game} />
    <h3>
      {game.title}
      <span class="muted">{capitalise(score.level)}{score.ranked ? '' : ', unranked'}</span>
    </h3>
  </div>
  <dl>
    {#each Object.entries(figures) as [name, amount] (name)}
      <div>
        <dt>{name}</dt>
        <dd>{amount.toLocaleString('en')}</dd>
      </div>
    {/each}
  </dl>
  {#if score.won}
    <WinsChart wins={score.wins_by_tries} tries={game.view.tries[1]} />
  {:else}
    <p class="host">No wins to chart. The pencil stays sharp.</p>
  {/if}
</li>

<style>
  li {
    flex: 1 1 19rem;
    gap: var(--space-3);
  }

  .title {
    display: flex;
    align-items: center;
    gap: var(--space-3);
  }

  h3 span {
    display: block;
    font: 400 0.875rem/1.4 var(--font-text);
  }

  dl {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    gap: var(--space-2);
    padding-block: var(--space-2);
    border-block: 1px solid var(--line);
    text-align: center;
  }

  dt {
    color: var(--ink-soft);
    font-size: 0.75rem;
  }

  dd {
    font: 600 1.25rem var(--font-display);
  }

  p {
    color: var(--ink-soft);
    font-size: 1rem;
  }
</style>
