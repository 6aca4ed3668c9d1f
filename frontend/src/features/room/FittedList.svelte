<!--
@component A list that fills its box on the big screen, in as many columns as make its text largest.
Its items are sized in `em`. On a phone it simply grows downwards.
-->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    label: string;
    length: number;
    /** The room that an item needs, with its gap, in `em`. */
    item: { width: number; height: number };
    /** The largest font size, in `rem`. */
    largest: number;
    /** How much wider than it needs an item may grow. */
    stretch?: number;
    /** A ranking reads down each column. */
    ranking?: boolean;
    children: Snippet;
  }
  const {
    label,
    length,
    item,
    largest,
    stretch = 1.6,
    ranking = false,
    children,
  }: Props = $props();

  let width = $state(0);
  let height = $state(0);

  const { columns, rows, size } = $derived.by(() => {
    const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
    const layouts = Array.from({ length: Math.min(Math.max(length, 1), 12) }, (_, index) => {
      const columns = index + 1;
      const rows = Math.max(1, Math.ceil(length / columns));
      const fits = Math.min(width / columns / item.width, height / rows / item.height);
      return { columns, rows, size: Math.min(fits, largest * rem) };
    });
    return layouts.reduce((best, layout) => (layout.size > best.size ? layout : best));
  });
</script>

<div bind:clientWidth={width} bind:clientHeight={height}>
  <svelte:element
    this={ranking ? 'ol' : 'ul'}
    class={['plain list', { ranking }]}
    aria-label={label}
    style:--columns={columns}
    style:--rows={rows}
    style:--stretch={stretch}
    style:--size="{size}px"
    style:--width="{item.width}em"
    style:--height="{item.height}em"
  >
    {@render children()}
  </svelte:element>
</div>

<style>
  .list {
    --gap: 0.3em;
    display: grid;
    grid-auto-rows: calc(var(--height) - var(--gap));
    grid-template-columns: repeat(auto-fit, minmax(min(100%, var(--width) * 0.9), 1fr));
    gap: var(--gap);
  }

  :where(.list) > :global(:where(li)) {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
  }

  :global(.big) div {
    position: relative;
    height: 100%;
  }

  :global(.big) .list {
    position: absolute;
    inset: 0;
    grid-template:
      repeat(var(--rows), calc(var(--height) - var(--gap))) /
      repeat(var(--columns), minmax(0, calc(var(--width) * var(--stretch))));
    place-content: center;
    font-size: var(--size);
  }

  :global(.big) .ranking {
    grid-auto-flow: column;
    column-gap: 0.7em;
  }
</style>
