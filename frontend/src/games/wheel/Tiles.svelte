<!-- @component A phrase in tiles, as large as its parent allows, wrapped between words. -->
<script lang="ts">
  import {
    BLANK,
    capital,
    fitTiles,
    perPart,
    spell,
    TILE_HEIGHT,
    WORD_GAP,
    wordsOf,
  } from './phrase';
  import Tile from './Tile.svelte';

  interface Props {
    template: string;
    /** At the end, it fills in the tiles that were never turned. */
    secret?: string | null;
    /** The positions to light up. */
    highlighted?: number[];
    /** Makes the hidden tiles into switches, which show `letter` where `highlighted` has them. */
    placing?: { letter: string; toggle: (position: number) => void };
  }
  const { template, secret, highlighted = [], placing }: Props = $props();

  let width = $state(0);
  let height = $state(0);
  const words = $derived(wordsOf(template));
  const answer = $derived([...(secret ?? '')]);
  const lengths = $derived(words.map((word) => word.length));
  // A tile that is tapped must be a fair target for a finger.
  const smallest = $derived(placing ? 26 : 19);
  const tile = $derived(fitTiles(lengths, width - 1, height, smallest));

  /** A very long phrase scrolls on a very small screen, and the keyboard must reach it. */
  function focusableIfScrolls(box: HTMLElement) {
    void [tile, height, template];
    if (box.scrollHeight > box.clientHeight) box.tabIndex = 0;
    else box.removeAttribute('tabindex');
  }
</script>

<div
  class="box"
  role={placing ? 'group' : 'img'}
  aria-label={spell(secret ?? template)}
  bind:clientWidth={width}
  bind:clientHeight={height}
  {@attach focusableIfScrolls}
>
  <div
    class="words"
    dir="auto"
    style:--tile="{tile}px"
    style:--height={TILE_HEIGHT}
    style:--gap={WORD_GAP}
  >
    {#each words as word, wordIndex (wordIndex)}
      {const across = $derived(perPart(word.length, Math.floor((width - 1) / smallest)))}
      <span class={['word', { broken: across < word.length }]} style:--across="{across * tile}px">
        {#each word as { character, position }, letterIndex (position)}
          {const isHighlighted = $derived(highlighted.includes(position))}
          {#if character === BLANK && placing}
            <button
              class="cell"
              aria-label="Word {wordIndex + 1}, letter {letterIndex + 1}"
              aria-pressed={isHighlighted}
              onclick={() => placing.toggle(position)}
            >
              <Tile letter={isHighlighted ? placing.letter : undefined} tone="highlighted" />
            </button>
          {:else if character === BLANK || /\p{L}/u.test(character)}
            {const letter = $derived(character === BLANK ? answer[position] : character)}
            <span class="cell" style:--delay="{Math.max(0, highlighted.indexOf(position)) * 90}ms">
              <Tile
                letter={letter && capital(letter)}
                tone={character === BLANK ? 'missed' : isHighlighted ? 'highlighted' : 'plain'}
              />
            </span>
          {:else}
            <span class="cell mark">{character}</span>
          {/if}
        {/each}
      </span>
    {/each}
  </div>
</div>

<style>
  .box {
    display: flex;
    height: 100%;
    overflow: hidden auto;
    scrollbar-width: thin;
  }

  .words,
  .word {
    display: flex;
    flex-wrap: wrap;
  }

  .words {
    justify-content: center;
    column-gap: calc(var(--tile) * var(--gap));
    width: 100%;
    margin: auto;
    font-size: calc(var(--tile) * 0.66);
  }

  /* A word too long for one line is held together by a tray. */
  .broken {
    width: var(--across);
    margin-inline: calc((100% - var(--across)) / 2);
    border-radius: 0.3em;
    outline: 1px solid var(--gold);
    outline-offset: -1px;
    background: var(--gold-shade);
  }

  .cell {
    width: var(--tile);
    height: calc(var(--tile) * var(--height));
    padding: 0.12em 0.06em;
    outline-offset: -2px;
  }

  .mark {
    font: 600 1.1em/1.7 var(--font-display);
    text-align: center;
  }
</style>
