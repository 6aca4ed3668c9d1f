<!-- @component The category and the tiles, in a frame of lights. -->
<script lang="ts">
  import { t } from '$lib/i18n';
  import { blanksOf } from '$games/wheel/phrase';
  import Clue from '$games/wheel/Clue.svelte';
  import Tiles from '$games/wheel/Tiles.svelte';
  import type { Scene } from './scene';
  import type { Show } from './show.svelte';
  import type { Turn } from './turn.svelte';

  interface Props {
    board: NonNullable<Show['board']>;
    scene: Scene;
    /** The positions that the last letter uncovered. */
    found: number[];
    beat: number;
    attempt: Turn['attempt'];
  }
  const { board, scene, found, beat, attempt }: Props = $props();
  const { solved } = $derived(scene);
  const isWon = $derived(!!solved && solved.seat !== null);
</script>

<section class={['board tray', { won: isWon }]} aria-label={t('The board')}>
  <p class="category" dir="auto">
    <span class="visually-hidden">{t('Category:')}</span>
    <b>{board.category ?? t('A phrase')}</b>
    {#if board.clue}<span class="clue"><Clue clue={board.clue} /></span>{/if}
  </p>
  <div class="tiles">
    {#key scene.round}
      <Tiles
        template={isWon ? solved!.secret : board.template}
        shape={solved ? { ...board, syllables: [] } : board}
        secret={solved?.secret}
        highlighted={solved ? blanksOf(board.template) : attempt ? [] : found}
        beat={solved ? undefined : beat}
        pencilled={attempt}
        smallest={14}
      />
    {/key}
  </div>
</section>

<style>
  .board {
    --bulb: #b08a3a;
    position: relative;
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    min-height: 0;
    padding: 0.2em 0.7em 0.7em;
    border-radius: 0.8em;
    font-size: clamp(0.8rem, 2.3dvh, 1.2rem);
  }

  .board::after {
    content: '';
    position: absolute;
    inset: 0.22em;
    border: 0.24em dotted var(--bulb);
    border-radius: 0.6em;
    pointer-events: none;
  }

  .won {
    --bulb: #fff2c0;
    box-shadow: 0 0 2em var(--gold);
  }

  .won::after {
    animation: fade-in 500ms steps(2) infinite;
  }

  .category {
    padding: 0.4em 0.3em 0.25em;
    font: 1.1em/1.15 var(--font-display);
    text-align: center;
    overflow-wrap: anywhere;
  }

  b {
    color: var(--accent);
    font-weight: 600;
  }

  .clue {
    margin-inline: 0.4em;
    font-size: 0.8em;
  }

  .tiles {
    /* The backs of the tiles, which must be counted from a sofa. */
    --green-shade: #1f7f5b;
    min-height: 0;
    padding: 0.2em;
    border-radius: 0.4em;
    background: radial-gradient(#123f2d, #061c14);
    box-shadow: inset 0 0.1em 0.6em #000;
  }

  :global(.big) .board {
    font-size: 1.85rem;
  }
</style>
