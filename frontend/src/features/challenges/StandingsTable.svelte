<!-- @component How a challenge's players stand: their one game, or their totals over its rounds. -->
<script lang="ts">
  import { number, t, tc } from '$lib/i18n';
  import type { LoadedGame } from '$games/interface';
  import Outcome from '$games/Outcome.svelte';
  import type { Schemas } from '$lib/api/client';
  import { links } from '$lib/links';
  import Ranking from '$lib/ui/Ranking.svelte';
  import MeanTries from './MeanTries.svelte';
  import { isLong, scaleOf, withDecimals } from './triesPlot';

  interface Props {
    challenge: Schemas['Challenge'];
    game: LoadedGame;
    players: Schemas['PlayerStanding'][];
    below?: Schemas['PlayerStanding'];
  }
  const { challenge, game, players, below }: Props = $props();
  const oneRound = $derived(challenge.rounds === 1);
  const means = $derived(isLong(challenge));
  const scale = $derived(scaleOf(players));
</script>

<div class={{ means }}>
  <Ranking rows={players} {below} totals={!oneRound}>
    {#snippet name({ name, guest, won, played })}
      {#if oneRound && !guest}
        <a href={links.player(name)}>{name}</a>
      {:else}
        <bdi>{name}</bdi>
        <!-- A nickname is anybody's to take, so it must not pass for an account. -->
        {#if oneRound}<small class="muted">{tc('a player with no account', 'guest')}</small>{/if}
      {/if}
      {#if means}<small class="muted">
          {t('{won}/{played} won', { won, played })}
        </small>{/if}
    {/snippet}
    {#snippet head()}
      {#if oneRound}
        <th scope="col">{tc('column heading', 'Result')}</th>
        <th scope="col" class="numeric">{game.view.triesHeading}</th>
        <th scope="col" class="numeric">
          {challenge.date ? tc('column heading', 'Points') : tc('column heading', 'Hints')}
        </th>
      {:else if means}
        <th scope="col" class="mean">
          <div>
            {t('Mean tries')}
            {#if scale}
              <span class="ends" dir="ltr" aria-hidden="true">
                <span>{withDecimals(scale.low, 1)}</span><span>{withDecimals(scale.high, 1)}</span>
              </span>
            {/if}
          </div>
        </th>
      {/if}
    {/snippet}
    {#snippet cells({ outcome, tries, hints, points, mean_tries, mean_tries_error })}
      {#if oneRound}
        {const status = $derived(outcome === 'won' || outcome === 'forfeited' ? outcome : 'lost')}
        <td><Outcome {status} /></td>
        <td class="numeric">{status === 'lost' ? '–' : number(tries)}</td>
        <td class="numeric">{number(challenge.date ? points : hints)}</td>
      {:else if means}
        <td class="mean">
          {#if mean_tries !== null}<MeanTries
              mean={mean_tries}
              error={mean_tries_error}
              {scale}
            />{/if}
        </td>
      {/if}
    {/snippet}
  </Ranking>
</div>
{#if means && players.some(({ played }) => played)}
  <p class="muted">
    {t(
      'Fewer tries are better, and a game that was not won counts as all its tries. ± is the standard error, and a bar reaches two of them each way. Where bars overlap, the gap may be only luck. A player has no mean if they took a hint, are in the middle of a game, or left rounds out.',
    )}
  </p>
{/if}

<style>
  small {
    display: inline-block;
  }

  .means {
    --mean-columns: 7rem minmax(0, 1fr);
    --name-width: auto;
  }

  .means small {
    display: none;
  }

  .mean {
    width: 48%;
  }

  td.mean {
    white-space: nowrap;
  }

  .mean div {
    display: grid;
    grid-template-columns: var(--mean-columns);
  }

  .ends {
    display: flex;
    justify-content: space-between;
  }

  /* A phone has no room for five columns: the wins go under the name, and the bar under its mean. */
  @media (max-width: 40rem) {
    .means {
      --mean-columns: minmax(0, 1fr);
    }

    .means :global(.won) {
      display: none;
    }

    .mean {
      width: 32%;
    }

    .means small {
      display: block;
    }
  }
</style>
