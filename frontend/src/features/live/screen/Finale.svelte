<!-- @component The podium, and beside it those who came next. -->
<script lang="ts">
  import type { Challenge } from '$lib/api/challenges';
  import Podium from '../Podium.svelte';
  import { medallists, type Player } from '../rounds';
  import StandingRow from '../StandingRow.svelte';
  import { isBig } from './size';

  const { challenge, players, beat }: { challenge: Challenge; players: Player[]; beat: number } =
    $props();

  const MOST_SHOWN = 9;
  const others = $derived(players.slice(medallists(players).length));
  const shown = $derived(isBig.current ? others.slice(0, MOST_SHOWN) : others);
</script>

{#if challenge.private}
  <p class="host private">That is the end. Everybody’s result is on their own phone.</p>
{:else}
  <div class="finale">
    <div class="podium" style:--crowning="{2 * beat}ms"><Podium {players} {beat} /></div>
    {#if others.length}
      <div class="others" style:animation-delay="{3 * beat}ms">
        <ol class="plain" aria-label="The others">
          {#each shown as player (player.player)}
            <li>
              <StandingRow
                {player}
                most={players[0]!.points}
                marked={player.me && !isBig.current}
              />
            </li>
          {/each}
        </ol>
        {#if others.length > shown.length}
          <p class="host">and {others.length - shown.length} more, all splendid</p>
        {/if}
      </div>
    {/if}
  </div>
{/if}

<style>
  .finale {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-4);
  }

  .podium {
    font-size: 0.8rem;
  }

  .others {
    animation: appear 600ms backwards;
  }

  ol {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.3em;
  }

  p {
    margin-top: 0.5em;
    font-size: 1em;
    text-align: center;
  }

  :global(.big) {
    .finale {
      display: flex;
      align-items: center;
      gap: 2.5rem;
    }

    .podium {
      display: grid;
      flex: 1;
      grid-template-columns: minmax(0, 1fr);
      align-content: end;
      align-self: stretch;
      position: relative;
      isolation: isolate;
      font-size: 2.05rem;
    }

    /* Rays from behind the winner. */
    .podium::before {
      content: '';
      position: absolute;
      bottom: -5em;
      left: calc(50% - 16em);
      z-index: -1;
      width: 32em;
      height: 32em;
      background:
        radial-gradient(closest-side, #dcb45a55, #0000 45%),
        repeating-conic-gradient(#dcb45a30 0 9deg, #0000 0 18deg);
      mask: radial-gradient(closest-side, #000 10%, #0000 85%);
      pointer-events: none;
      animation:
        turn 90s linear infinite,
        appear 1s var(--crowning) backwards;
    }

    .others {
      flex: none;
      width: 22rem;
      font-size: 1.35rem;
    }

    .private {
      align-self: center;
      font-size: 3rem;
    }
  }

  @keyframes turn {
    to {
      rotate: 1turn;
    }
  }

  @keyframes appear {
    from {
      opacity: 0;
    }
  }
</style>
