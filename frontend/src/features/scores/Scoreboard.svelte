<script lang="ts">
  import type { Schemas } from '$lib/api/client';
  import { number, plural, rich, richPlural, t, tc } from '$lib/i18n';
  import Rich from '$lib/i18n/Rich.svelte';
  import type { LoadedGame } from '$games/interface';
  import ScoreCard from './ScoreCard.svelte';
  import { withError } from './skill';
  import SkillChart from './SkillChart.svelte';
  import { levelName } from '$games/levels';

  interface Props {
    scores: Schemas['Scoreboard'];
    games: LoadedGame[];
    /** It is the reader's, and so has their unranked games too. */
    own?: boolean;
    /** The dailies' figures, if the page shows them too. */
    dailies?: Schemas['DailyRecord'][];
  }
  const { scores, games, own, dailies = [] }: Props = $props();
  const TOTALS = [
    ['played', tc('heading over a number of games', 'Played')],
    ['won', tc('heading over a number of games', 'Won')],
    ['lost', tc('heading over a number of games', 'Lost')],
    ['points', tc('heading: the score', 'Points')],
  ] as const;
  const { unfinished } = $derived(scores.totals);

  /** Whether a card would only repeat that game's dailies, under another name. */
  function isAllDailies({ game, ranked }: Schemas['Score']) {
    const unranked = scores.items
      .filter((score) => score.game === game && !score.ranked)
      .reduce((sum, { won, lost }) => sum + won + lost, 0);
    return !ranked && dailies.some((record) => record.game === game && record.played === unranked);
  }

  function kindOf({ level, ranked, unfinished }: Schemas['Score']) {
    const values = { level: levelName(level) };
    if (!ranked) return t('{level}, unranked', values);
    return unfinished
      ? plural('{level}, {n} unfinished', '{level}, {n} unfinished', unfinished, values)
      : values.level;
  }

  const figuresOf = (score: Schemas['Score']) => ({
    [tc('heading over a number of games', 'Won')]: score.won,
    [tc('heading over a number of games', 'Lost')]: score.lost,
    [tc('heading: the score', 'Points')]: score.points,
    [t('Wins in a row')]: score.current_streak,
    [tc('the longest run of wins', 'Most in a row')]: score.best_streak,
  });
</script>

<section class="stack" aria-labelledby="scoreboard">
  <div>
    <h2 id="scoreboard" class={{ 'visually-hidden': !own }}>{t('Scoreboard')}</h2>
    {#if own}<span class="muted">
        {t('Dailies count here too, but only ranked games add points.')}
      </span>{/if}
  </div>
  <dl class="panel">
    {#each TOTALS as [total, name] (total)}
      <div>
        <dt class="eyebrow">{name}</dt>
        <dd class="piece">{number(scores.totals[total])}</dd>
      </div>
    {/each}
  </dl>
  {#if unfinished}
    <p class="centred">
      <Rich
        text={richPlural(
          '<b>{count} ranked game unfinished</b>. In a skill, each counts as 0 once another has been begun.',
          '<b>{count} ranked games unfinished</b>. In a skill, each counts as 0 once another has been begun.',
          unfinished,
        )}
      />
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
            <p>
              <Rich
                text={rich('Skill: <b>{skill}</b>', {
                  skill: withError(score.skill, score.skill_error),
                })}
              />
            </p>
            {#if own}<SkillChart game={score.game} level={score.level} />{/if}
          {:else if score.games_needed}
            <p class="muted">
              {plural(
                'A skill takes {count} more game.',
                'A skill takes {count} more games.',
                score.games_needed,
              )}
            </p>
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
