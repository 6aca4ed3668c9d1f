<script lang="ts">
  import type { Schemas } from '$lib/api/client';
  import type { LoadedGame } from '$games/interface';
  import { capitalise, count } from '$lib/ui/words';
  import ScoreCard from './ScoreCard.svelte';
  import { withError } from './skill';
  import SkillChart from './SkillChart.svelte';

  interface Props {
    scores: Schemas['Scoreboard'];
    games: LoadedGame[];
    /** It is the reader's, and so has their unranked games too. */
    own?: boolean;
    /** The dailies' figures, if the page shows them too. */
    dailies?: Schemas['DailyRecord'][];
  }
  const { scores, games, own, dailies = [] }: Props = $props();
  const TOTALS = ['played', 'won', 'lost', 'points'] as const;
  const { unfinished } = $derived(scores.totals);

  /** Whether a card would only repeat that game's dailies, under another name. */
  function isAllDailies({ game, ranked }: Schemas['Score']) {
    const unranked = scores.items
      .filter((score) => score.game === game && !score.ranked)
      .reduce((sum, { won, lost }) => sum + won + lost, 0);
    return !ranked && dailies.some((record) => record.game === game && record.played === unranked);
  }

  function kindOf({ level, ranked, unfinished }: Schemas['Score']) {
    const remark = !ranked ? ', unranked' : unfinished ? `, ${unfinished} unfinished` : '';
    return capitalise(level) + remark;
  }

  const figuresOf = (score: Schemas['Score']) => ({
    Won: score.won,
    Lost: score.lost,
    Points: score.points,
    'Wins in a row': score.current_streak,
    'Most in a row': score.best_streak,
  });
</script>

<section class="stack" aria-labelledby="scoreboard">
  <div>
    <h2 id="scoreboard" class={{ 'visually-hidden': !own }}>Scoreboard</h2>
    {#if own}<span class="muted">
        Dailies count here too, but only ranked games add points.
      </span>{/if}
  </div>
  <dl class="panel">
    {#each TOTALS as name (name)}
      <div>
        <dt class="eyebrow">{name}</dt>
        <dd class="piece">{scores.totals[name].toLocaleString('en')}</dd>
      </div>
    {/each}
  </dl>
  {#if unfinished}
    <p class="centred">
      <b>{capitalise(count(unfinished, 'ranked game'))} unfinished</b>. In a skill, each counts as 0
      once another has been begun.
    </p>
  {/if}
  <ul class="row">
    {#each scores.items.filter((score) => !isAllDailies(score)) as score (score)}
      {const game = $derived(games.find(({ game }) => game === score.game))}
      {#if game}<ScoreCard
          {game}
          kind={kindOf(score)}
          figures={figuresOf(score)}
          wins={score.wins_by_tries}
        >
          {#if score.skill !== null}
            <p>Skill: <b>{withError(score.skill, score.skill_error)}</b></p>
            {#if own}<SkillChart game={score.game} level={score.level} />{/if}
          {:else if score.games_needed}
            <p class="muted">A skill takes {count(score.games_needed, 'more game')}.</p>
          {/if}
        </ScoreCard>{/if}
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
