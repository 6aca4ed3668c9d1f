<!-- @component The row being laid, with a latch beneath each peg, and the colours to lay it from. -->
<script lang="ts">
  import Icon from '../../ui/Icon.svelte';
  import Peg from './Peg.svelte';
  import type { Colour } from './pegs';
  import { addPeg, removePeg, toggleHold, type DraftRow } from './row';

  const { row, colours }: { row: DraftRow; colours: Colour[] } = $props();
</script>

<div class="editor" style:--colours={colours.length}>
  <div class="slots" role="group" aria-label="Your row">
    {#each row.pegs as colour, position (position)}
      <div class="slot">
        <button
          class={['position', { next: position === row.cursor }]}
          aria-label="Peg {position + 1}: {colour ?? 'empty'}"
          onclick={() => removePeg(row, position)}
        >
          <Peg {colour} />
        </button>
        <button
          class="hold"
          title="Hold for the next row"
          aria-label="Hold peg {position + 1}"
          aria-pressed={row.held[position]}
          aria-disabled={!colour}
          onclick={() => toggleHold(row, position)}
        >
          {#if row.held[position]}<Icon name="lock" />{:else}hold{/if}
        </button>
      </div>
    {/each}
  </div>
  <div class="colours" role="group" aria-label="Colours">
    {#each colours as colour (colour)}
      <button aria-label={colour} onclick={() => addPeg(row, colour)}><Peg {colour} /></button>
    {/each}
  </div>
</div>

<style>
  .editor {
    container-type: inline-size;
    display: grid;
    gap: clamp(0.25rem, 4dvh - 1.35rem, 1rem);
  }

  .slots,
  .colours {
    --peg: min(clamp(2rem, 5.6dvh, 3rem), 100cqw / var(--colours) - 0.45rem);
    display: flex;
    justify-content: center;
  }

  .slots {
    padding-top: clamp(0.3rem, 3dvh - 0.9rem, 0.75rem);
    border-radius: var(--radius);
    background: var(--card);
    box-shadow: inset 0 0 0 1px var(--line);
  }

  .slot {
    display: grid;
    flex: 0 1 calc(var(--peg) * 1.45);
    justify-items: center;
  }

  .position {
    border-radius: 50%;
  }

  .next {
    box-shadow: 0 0 0 2px var(--gold);
  }

  .hold {
    width: 100%;
    height: 1.5rem;
    color: var(--ink-soft);
    font-size: 0.6875rem;
    outline-offset: -3px;
  }

  .hold[aria-disabled='true'] {
    opacity: 0.45;
    cursor: default;
  }

  .hold[aria-pressed='true'] {
    color: var(--accent);
    font-size: 0.8rem;
  }

  .colours button {
    display: grid;
    flex: 1;
    place-content: center;
    padding-block: 2px;
    border-radius: var(--radius);
    outline-offset: -1px;
  }

  .colours button:active {
    scale: 0.92;
  }
</style>
