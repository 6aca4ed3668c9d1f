<script lang="ts">
  import type { Schemas } from '../../api/client';
  import type { LoadedGame } from '../../games/interface';
  import ScoreCard from './ScoreCard.svelte';

  const { scores, games }: { scores: Schemas['Scoreboard']; games: LoadedGame[] } = $props();
  const TOTALS = ['played', 'won', 'lost', 'points'] as const;
</script>

<section class="stack" aria-labelledby="scoreboard">
  <h2 id="scoreboard" class="visually-hidden">Scoreboard</h2>
  <dl class="panel">
    {#each TOTALS as name (name)}
      <div>
        <dt class="eyebrow">{name}</dt>
        <dd class="piece">{scores.totals[name].toLocaleString('en')}</dd>
      </div>
    {/each}
  </dl>
  <ul class="row">
    {#each scores.items as score (score)}
      {const game = $derived(games.find(({ game }) => game === score.game))}
      {#if game}<ScoreCard {score} {game} />{/if}
    {/each}
  </ul>
</section>

<style>
  dl {
    display: flex;
    flex-wrap: wrap;
    gap: clamp(var(--space-2), 2.5vw, var(--space-5));
    text-align: center;
  }

  dl div {
    display: grid;
    flex: 1;
    gap: var(--space-2);
  }

  dd {
    padding: 0.3em 0.3em 0.4em;
    font-size: clamp(1.35rem, 5.5vw, 2.75rem);
    line-height: 1.2;
  }

  ul {
    align-items: stretch;
    gap: var(--space-4);
  }
</style>
