<!-- @component Everybody's totals over a challenge's rounds, best first. -->
<script lang="ts">
  import { api, call, type Schemas } from '../../api/client';
  import Paged from '../../ui/Paged.svelte';
  import type { ChallengeDetails } from './details';
  import PlayerRow from './PlayerRow.svelte';

  const { details }: { details: ChallengeDetails } = $props();
  const { challenge, standing } = $derived(details);

  function load(cursor?: string) {
    const params = { path: { id: challenge.id }, query: { cursor } };
    return call(api.GET('/api/v1/challenges/{id}/standings', { params }));
  }
</script>

{#snippet row(player: Schemas['PlayerStanding'], apart = false)}
  {const { place, points } = $derived(player)}
  <PlayerRow mine={player.me} {apart}>
    {#snippet before()}
      <td class="place">
        <span class={{ medal: points && place && place <= 3, first: points && place === 1 }}>
          {place}
        </span>
      </td>
    {/snippet}
    {#snippet name()}<bdi>{player.name}</bdi>{/snippet}
    <td class="numeric muted">{player.won} of {player.played}</td>
    <td class="numeric points">{points.toLocaleString('en')}</td>
  </PlayerRow>
{/snippet}

<Paged {load} empty="Nobody has joined it yet." more="Further down">
  {#snippet children(players)}
    <table>
      <caption class="visually-hidden">The standings, best first</caption>
      <thead>
        <tr>
          <th scope="col" class="place">Place</th>
          <th scope="col">Player</th>
          <th scope="col" class="numeric">Won</th>
          <th scope="col" class="numeric">Points</th>
        </tr>
      </thead>
      <tbody>
        {#each players as player, index (index)}{@render row(player)}{/each}
        {#if standing?.place && !players.some(({ me }) => me)}{@render row(standing, true)}{/if}
      </tbody>
    </table>
  {/snippet}
</Paged>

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
</style>
