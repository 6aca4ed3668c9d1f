<!-- @component The wheel, the board, the letters and the seats. On a phone the keys take the wheel's place. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from '$lib/i18n';
  import Confetti from '$games/board/Confetti.svelte';
  import { labelOf } from '$games/wheel/keys';
  import Clock from '$features/room/Clock.svelte';
  import { isBig } from '$features/room/size';
  import { delay } from '$features/room/time.svelte';
  import Banner from './Banner.svelte';
  import Board from './Board.svelte';
  import Desk from './Desk.svelte';
  import Keys from './Keys.svelte';
  import type { Scene } from './scene';
  import type { Show } from './show.svelte';
  import { playCue } from './sounds';
  import type { Turn } from './turn.svelte';
  import Wheel from './Wheel.svelte';

  const { show, scene, turn }: { show: Show; scene: Scene; turn: Turn } = $props();
  const { last, moved_at, settles_at, ends_at } = $derived(show);
  const { seats, settled, wedge } = $derived(scene);
  const board = $derived(scene.board!);

  const LAST_TILE_MS = 700;
  /** The time from one tile to the next, so that all have turned when the move has settled. */
  const beat = $derived.by(() => {
    const length = Date.parse(settles_at) - Date.parse(moved_at) - LAST_TILE_MS;
    return Math.max(40, length / Math.max(1, last?.positions.length ?? 0));
  });

  /** A room of phones that all ticked and cheered would drown the television. */
  const audible = $derived(isBig.current || show.hosting);
  const moment = $derived(`${moved_at} ${settled}`);
  $effect(() => {
    void moment;
    untrack(() => audible && playCue(show, scene, beat));
  });

  /** The wheel stays for a moment where it stopped. */
  const lingered = delay(700, () => moment);
  const keysCoverWheel = $derived(!isBig.current && turn.usesKeys && (!wedge || lingered.passed));
</script>

<div class={['stage', { bankrupt: wedge?.kind === 'bankrupt' && !lingered.passed }]}>
  <ul class="plain seats" aria-label={t('Seats')} style:--seats={seats.length}>
    {#each seats as seat, index (seat.id)}
      <Desk
        {seat}
        lit={index === scene.turn}
        room={(isBig.current ? 60 : 32) / Math.min(seats.length, isBig.current ? 8 : 4)}
      />
    {/each}
  </ul>
  <Board
    {board}
    {scene}
    {beat}
    found={last?.finished ? [] : (last?.positions ?? [])}
    attempt={turn.attempt}
  />
  <div class={['letters', { spare: keysCoverWheel && !ends_at }]}>
    {#if isBig.current}
      <Keys {board} {turn} />
    {:else}
      <p class="ellipsis">
        {#if board.tried.length}
          {t('Used: {letters}', { letters: [...board.tried].sort().map(labelOf).join(' ') })}
        {/if}
      </p>
    {/if}
    {#if settled && ends_at}
      <div class="clock">
        <Clock round={{ opened_at: settles_at, ends_at }} dial={isBig.current} />
      </div>
    {/if}
  </div>
  <div class="deck">
    <div class="wheel" hidden={keysCoverWheel}>
      <Wheel
        {show}
        {scene}
        {audible}
        onspin={turn.moves.includes('spin') && !turn.asking ? () => turn.play('spin') : undefined}
      />
    </div>
    {#if keysCoverWheel}<Keys {board} {turn} />{:else}<Banner {show} {scene} />{/if}
  </div>
</div>
{#if scene.solved?.money}<Confetti />{/if}

<style>
  .stage {
    display: grid;
    grid-template: auto minmax(0, 1fr) auto 30% / minmax(0, 1fr);
    gap: var(--space-1);
  }

  .bankrupt {
    animation: shudder 450ms;
  }

  .seats {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(22%, 1fr));
    gap: 0.3em;
    font-size: clamp(0.68rem, 2.4dvh - var(--seats) * 0.5px, 1.2rem);
  }

  .letters {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    min-height: 1.25rem;
    color: var(--ink-soft);
    font-size: 0.8rem;
    font-weight: 650;
  }

  .letters > :global(:first-child) {
    flex: 1;
    text-align: center;
  }

  .clock {
    display: flex;
    width: 30%;
  }

  .deck {
    container-type: size;
    position: relative;
    padding-block: 0.3rem 0.5rem;
    overflow: hidden;
  }

  /* Its upper part fills the deck, where the pointer is. */
  .wheel {
    width: min(100cqw, 270cqh);
    margin: 0.5rem auto 0;
  }

  /* A phone on its side. */
  @media (orientation: landscape) and (max-height: 29.99rem) {
    .stage {
      grid-template: auto auto minmax(0, 1fr) / 1fr 1fr;
    }

    .stage > :global(section) {
      grid-area: 1 / 1 / 4;
    }

    /* The keys show what has been used, and need the room. */
    .spare {
      display: none;
    }

    .spare + .deck {
      grid-row: 2 / 4;
    }
  }

  :global(.big) {
    .stage {
      grid-template: minmax(0, 1fr) auto auto / 28rem minmax(0, 1fr);
      gap: 0.7rem 1.5rem;
    }

    .deck {
      grid-area: 1 / 1 / 3;
      padding: 0;
      overflow: visible;
    }

    .wheel {
      width: calc(100cqmin - 1rem);
      margin-top: 0.8rem;
    }

    .seats {
      grid-area: 3 / 1 / 4 / 3;
      grid-template-columns: repeat(var(--seats), minmax(0, 19rem));
      justify-content: center;
      font-size: min(1.85rem, 2.4rem - var(--seats) * 0.12rem);
    }

    .letters {
      grid-area: 2 / 2;
    }

    .clock {
      display: block;
      width: 5.1rem;
    }
  }

  @keyframes shudder {
    20%,
    60% {
      translate: -0.4rem 0.15rem;
    }

    40%,
    80% {
      translate: 0.4rem -0.15rem;
    }
  }
</style>
