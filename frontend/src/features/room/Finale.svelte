<!-- @component The podium, and beside it those who came next. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import { plural, tc } from '$lib/i18n';
  import Leaders from './Leaders.svelte';
  import Podium from './Podium.svelte';
  import { medallists } from './ranking';
  import { isBig } from './size';

  const { players, beat = 0, say }: ComponentProps<typeof Podium> = $props();

  const MOST_SHOWN = 9;
  const from = $derived(medallists(players).length);
  const others = $derived(players.length - from);
  const shown = $derived(isBig.current ? Math.min(others, MOST_SHOWN) : others);
</script>

<div class="finale stack">
  <div class="podium" style:--crowning="{2 * beat}ms"><Podium {players} {beat} {say} /></div>
  {#if others}
    <div class="others" style:animation-delay="{3 * beat}ms">
      <Leaders
        label={tc('the players who are not on the podium', 'The others')}
        leaders={players.slice(0, from + shown)}
        {from}
        standing={isBig.current ? undefined : players.find(({ me }) => me)}
      />
      {#if others > shown}
        <p class="host">
          {plural('and {n} more, all splendid', 'and {n} more, all splendid', others - shown)}
        </p>
      {/if}
    </div>
  {/if}
</div>

<style>
  .podium {
    font-size: 0.8rem;
  }

  .others {
    animation: fade-in 600ms backwards;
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
        fade-in 1s var(--crowning) backwards;
    }

    .others {
      flex: none;
      width: 22rem;
      font-size: 1.35rem;
    }
  }

  @keyframes turn {
    to {
      rotate: 1turn;
    }
  }
</style>
