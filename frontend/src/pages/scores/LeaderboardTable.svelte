<script lang="ts">
  import type { Schemas } from '../../api/client';
  import { current } from '../../api/user.svelte';

  const { rows }: { rows: Schemas['Standing'][] } = $props();
</script>

<table>
  <caption class="visually-hidden">The standings, best first</caption>
  <thead>
    <tr>
      <th scope="col" class="rank">Rank</th>
      <th scope="col">Player</th>
      <th scope="col" class="numeric">Won</th>
      <th scope="col" class="numeric">Points</th>
    </tr>
  </thead>
  <tbody>
    {#each rows as { rank, username, won, played, points }, index (index)}
      {const mine = $derived(username === current.user?.username)}
      <tr class={{ mine }}>
        <td class="rank"><span class={{ medal: rank <= 3, first: rank === 1 }}>{rank}</span></td>
        <th scope="row">
          <a href="/players/{encodeURIComponent(username)}">{username}</a>
          {#if mine}<span class="eyebrow">you</span>{/if}
        </th>
        <td class="numeric muted won">{won} of&nbsp;{played}</td>
        <td class="numeric points">{points.toLocaleString('en')}</td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  td {
    white-space: nowrap;
  }

  tbody th {
    width: 100%;
    font-weight: 650;
    line-height: 1.25;
    overflow-wrap: anywhere;
  }

  a {
    color: inherit;
    text-decoration-color: var(--line);
  }

  a:hover {
    text-decoration-color: currentColor;
  }

  @media (max-width: 30rem) {
    .won {
      white-space: normal;
      line-height: 1.2;
    }
    td.points {
      font-size: 0.95rem;
    }
  }

  .mine {
    background: var(--card);
  }

  .rank {
    text-align: center;
  }

  .rank span {
    display: inline-block;
    min-width: 2rem;
    font: 600 1rem/2rem var(--font-display);
  }

  .medal {
    border-radius: 50%;
    background: var(--cream);
    box-shadow:
      inset 0 -2px #0003,
      0 2px 4px #0007;
    color: var(--charcoal);
  }

  .first {
    background: linear-gradient(#fff6, #fff0) var(--gold);
  }

  .points {
    color: var(--accent);
    font: 600 1.15rem var(--font-display);
  }
</style>
