<!-- @component A phrase in tiles, as large as its parent allows, wrapped between words. -->
<script lang="ts">
  import { language, t } from '$lib/i18n';
  import { inDrawingOrder, reversalsOf } from './direction';
  import {
    capital,
    cellsOf,
    faceOf,
    isTile,
    spell,
    wordsOf,
    type Cell,
    type Shape,
  } from './layout';
  import { BLANK, fitTiles, lineStarts, perPart, TILE_HEIGHT, WORD_GAP } from './phrase';
  import Tile from './Tile.svelte';

  interface Props {
    template: string;
    /** What the board says of how its script is drawn. */
    shape?: Shape;
    /** At the end, it fills in the tiles that were never turned. */
    secret?: string | null;
    /** The positions to light up. */
    highlighted?: number[];
    /** They light up one by one, this many milliseconds apart, before they turn. */
    beat?: number;
    /** What somebody who is solving has put on hidden tiles, by position, and which is next. */
    pencilled?: { filled: Map<number, string>; next?: number };
    /** A tile's least width, in pixels. One that is tapped must be a fair target for a finger. */
    smallest?: number;
    /** Makes the hidden tiles into switches, which show `letter` where `highlighted` has them. */
    placing?: { letter: string; toggle: (position: number) => void };
  }
  const {
    template,
    shape = {},
    secret,
    highlighted = [],
    beat,
    pencilled,
    placing,
    smallest = placing ? 26 : 19,
  }: Props = $props();

  let width = $state(0);
  let height = $state(0);
  const cells = $derived(cellsOf(template, shape));
  const words = $derived(wordsOf(cells));
  const answer = $derived([...(secret ?? '')]);
  const lengths = $derived(words.map((word) => word.length));
  const largest = $derived(Math.max(84, Math.floor(width / 9)));
  const tile = $derived(fitTiles(lengths, width - 1, height, smallest, largest));

  const most = $derived(Math.floor((width - 1) / smallest));
  const reversals = $derived(reversalsOf(cells, shape));

  /** The words as they are drawn, and whether each begins a new line. */
  const arranged = $derived(
    lineStarts(lengths, (width - 1) / tile).flatMap((start, line, starts) => {
      const onLine = words.slice(start, starts[line + 1]).flat();
      const across = perPart(words[start]!.length, most);
      const ordered =
        across < words[start]!.length
          ? onLine.flatMap((_, at) =>
              at % across ? [] : inDrawingOrder(onLine.slice(at, at + across), reversals),
            )
          : inDrawingOrder(
              cells.slice(cells.indexOf(onLine[0]!), cells.indexOf(onLine.at(-1)!) + 1),
              reversals,
            );
      return wordsOf(ordered).map((word, index) => ({ word, wraps: line > 0 && index === 0 }));
    }),
  );

  /** It decides which way a bracket faces. */
  const directionOf = ({ position }: Cell) =>
    (shape.direction === 'rtl') === (reversals.get(position) === 1) ? 'ltr' : 'rtl';

  // Once the secret is out, no syllable is in parts.
  const drawn = $derived(secret ? { ...shape, syllables: [] } : shape);

  const filledIn = ({ position, characters }: Cell) => ({
    position,
    characters: characters.map((shown, index) =>
      shown === BLANK ? (answer[position + index] ?? BLANK) : shown,
    ),
  });

  /** Its place among the tiles that are lit, or -1. */
  const rankOf = ({ position, characters }: Cell) =>
    highlighted.findIndex((lit) => lit >= position && lit < position + characters.length);

  const LIT_MS = 600;
  const delayOf = (cell: Cell) =>
    rankOf(cell) < 0 ? 0 : rankOf(cell) * (beat ?? 90) + (beat ? LIT_MS : 0);

  /** A very long phrase scrolls on a very small screen, and the keyboard must reach it. */
  function focusableIfScrolls(box: HTMLElement) {
    void [tile, height, template];
    if (box.scrollHeight > box.clientHeight) box.tabIndex = 0;
    else box.removeAttribute('tabindex');
  }
</script>

<div
  class="box"
  translate="no"
  role={placing ? 'group' : 'img'}
  aria-label={spell(secret ?? template, drawn)}
  bind:clientWidth={width}
  bind:clientHeight={height}
  {@attach focusableIfScrolls}
>
  <div
    class="words"
    dir={shape.direction ?? 'ltr'}
    lang={shape.language}
    style:--tile="{tile}px"
    style:--height={TILE_HEIGHT}
    style:--gap={WORD_GAP}
    style:--lit="{LIT_MS}ms"
  >
    {#each arranged as { word, wraps }, wordIndex (wordIndex)}
      {const across = $derived(perPart(word.length, most))}
      {#if wraps}<span class="line-break"></span>{/if}
      <span class={['word', { broken: across < word.length }]} style:--across="{across * tile}px">
        {#each word as cell, letterIndex (cell.position)}
          {const isHighlighted = $derived(rankOf(cell) >= 0)}
          {const isHidden = $derived(cell.characters.includes(BLANK))}
          {#if isHidden && placing}
            <button
              class="cell"
              lang={language}
              aria-label={t('Word {word}, letter {letter}', {
                word: wordIndex + 1,
                letter: letterIndex + 1,
              })}
              aria-pressed={isHighlighted}
              onclick={() => placing.toggle(cell.position)}
            >
              <Tile
                lang={shape.language}
                text={isHighlighted ? placing.letter : undefined}
                tone="highlighted"
              />
            </button>
          {:else if isHidden && pencilled}
            {const text = $derived(pencilled.filled.get(cell.position))}
            <span class={['cell', { next: pencilled.next === cell.position }]}>
              <Tile
                {...text ? { text: capital(text, shape.keys) } : faceOf(cell, drawn)}
                tone="highlighted"
              />
            </span>
          {:else if isTile(cell)}
            <span class="cell" style:--delay="{delayOf(cell)}ms">
              <Tile
                {...faceOf(filledIn(cell), drawn)}
                lightsFirst={isHighlighted && !!beat}
                tone={isHidden && secret ? 'missed' : isHighlighted ? 'highlighted' : 'plain'}
              />
            </span>
          {:else}
            <span class="cell mark" dir={directionOf(cell)}>{cell.characters.join('')}</span>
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

  .line-break {
    width: 100%;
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

  .next {
    border-radius: 0.25em;
    outline: 0.1em solid var(--cream);
  }

  .mark {
    font: 600 1.1em/1.7 var(--font-display);
    text-align: center;
  }
</style>
