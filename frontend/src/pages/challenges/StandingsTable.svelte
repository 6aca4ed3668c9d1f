<!-- @component Players' totals over a challenge's rounds, best first. -->
<script lang="ts">
  import type { Schemas } from '../../api/client';
  import MeanTries from './MeanTries.svelte';
  import { isLong, scaleOf } from './triesPlot';
  import PlayerRow from './PlayerRow.svelte';

  interface Props {
    challenge: Schemas['Challenge'];
    players: Schemas['PlayerStanding'][];
    /** The reader's own row, where it is further down than these. */
    below?: Schemas['PlayerStanding'];
  }
  const { challenge, players, below }: Props = $props();
  const withMeans = $derived(isLong(challenge));
  const scale = $derived(scaleOf(players));
</script>

{#snippet row(player: Schemas['PlayerStanding'], apart = false)}
  {const { place, points } = $derived(player)}
  {const won = $derived(player.won.toLocaleString('en'))}
  {const played = $derived(player.played.toLocaleString('en'))}
  <PlayerRow mine={player.me} seenBefore={!!player.seen_before} {apart}>
    {#snippet before()}
      <td class="place">
        <span class={{ medal: points && place && place <= 3, first: points && place === 1 }}>
          {player.played ? place : '–'}
        </span>
      </td>
    {/snippet}
    {#snippet name()}
      <bdi>{player.name}</bdi>
      {#if withMeans}<small class="muted">{won}/{played} won</small>{/if}
    {/snippet}
    <td class="numeric muted won">{won} of {played}</td>
    {#if withMeans}
      <td class="mean">
        {#if player.mean_tries !== null}
          <MeanTries mean={player.mean_tries} error={player.mean_tries_error} {scale} />
        {/if}
      </td>
    {/if}
    <td class="numeric points">{points.toLocaleString('en')}</td>
  </PlayerRow>
{/snippet}

<table class={{ means: withMeans }}>
  <caption class="visually-hidden">The standings, best first</caption>
  <thead>
    <tr>
      <th scope="col" class="place">Place</th>
      <th scope="col">Player</th>
      <th scope="col" class="numeric won">Won</th>
      {#if withMeans}
        <th scope="col" class="mean">
          <div>
            Mean tries
            {#if scale}
              <span class="ends" aria-hidden="true">
                <span>{scale.low.toFixed(1)}</span><span>{scale.high.toFixed(1)}</span>
              </span>
            {/if}
          </div>
        </th>
      {/if}
      <th scope="col" class="numeric">Points</th>
    </tr>
  </thead>
  <tbody>
    {#each players as player, index (index)}{@render row(player)}{/each}
    {#if below}{@render row(below, true)}{/if}
  </tbody>
</table>
{#if withMeans && players.some(({ played }) => played)}
  <p class="muted">
    Fewer tries are better, and a game that was not won counts as all its tries. ± is the standard
    error, and a bar reaches two of them each way. Where bars overlap, the gap may be only luck. A
    player has no mean if they took a hint, are in the middle of a game, or left rounds out.
  </p>
{/if}

<style>
  td {
    white-space: nowrap;
  }

  .place {
    text-align: center;
  }

  .place span {
    display: inline-block;
    min-width: 1.9rem;
    font: 600 1rem/1.9rem var(--font-display);
  }

  .medal {
    border-radius: 50%;
    background: var(--cream-shade);
    box-shadow: inset 0 -2px #0003;
    color: var(--charcoal);
  }

  .first {
    background: var(--gold);
  }

  .points {
    color: var(--accent);
    font: 600 1.1rem var(--font-display);
  }

  small {
    display: none;
    font-size: 0.75rem;
    font-weight: 400;
    white-space: nowrap;
  }

  .means {
    --mean-columns: 7rem minmax(0, 1fr);
  }

  .means :global(th[scope='row']) {
    width: auto;
  }

  .mean {
    width: 48%;
  }

  .mean div {
    display: grid;
    grid-template-columns: var(--mean-columns);
    white-space: nowrap;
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

    .means :global(:is(th, td)) {
      padding-inline: var(--space-1);
    }

    .means .won {
      display: none;
    }

    .mean {
      width: 32%;
    }

    small {
      display: block;
    }
  }
</style>
