<!-- @component The row being laid, with a lock beneath each peg, and the colours to lay it from. -->
<script lang="ts">
  import { t } from '$lib/i18n';
  import Icon from '$lib/ui/Icon.svelte';
  import Peg from './Peg.svelte';
  import type { Colour } from './pegs';
  import { addPeg, removePeg, toggleHold, type DraftRow } from './row';
  import { colourName, sayPeg } from './words';

  const { row, colours }: { row: DraftRow; colours: Colour[] } = $props();
</script>

<div class="editor stack" dir="ltr" style:--colours={colours.length} style:--pegs={row.pegs.length}>
  <div class="slots" role="group" aria-label={t('Your row')}>
    {#each row.pegs as colour, position (position)}
      <div class="slot">
        <button
          class={['position', { next: position === row.cursor }]}
          aria-label={t('Peg {peg}: {colour}', { peg: position + 1, colour: sayPeg(colour) })}
          onclick={() => removePeg(row, position)}
        >
          <Peg {colour} />
        </button>
        <button
          class="hold"
          title={t('Hold for the next row')}
          aria-label={t('Hold peg {peg}', { peg: position + 1 })}
          aria-pressed={row.held[position]}
          hidden={!colour}
          onclick={() => toggleHold(row, position)}
        >
          <span><Icon name="lock" /></span>
        </button>
      </div>
    {/each}
  </div>
  <div class="colours" role="group" aria-label={t('Colours')}>
    {#each colours as colour (colour)}
      <button aria-label={colourName(colour)} onclick={() => addPeg(row, colour)}>
        <Peg {colour} />
      </button>
    {/each}
  </div>
</div>

<style>
  .editor {
    container-type: inline-size;
    gap: clamp(0.25rem, 4dvh - 1.35rem, 1rem);
  }

  .slots,
  .colours {
    display: flex;
    justify-content: center;
  }

  .colours {
    --peg: min(clamp(2rem, 6.6dvh, 3.25rem), 100cqw / var(--colours) - 0.35rem);
  }

  /* The locks hang from the lower edge of the rail. */
  .slots {
    --peg: min(clamp(2rem, 6.6dvh, 3.25rem), 100cqw / var(--pegs) - 0.55rem);
    position: relative;
    padding: 0.4rem 0.2rem 0;
  }

  .slots::before {
    content: '';
    position: absolute;
    inset: 0 0 0.75rem;
    border: 1px solid var(--gold-shade);
    border-radius: var(--radius);
    background: var(--brown);
    box-shadow: var(--shadow);
  }

  .slot {
    position: relative;
    display: grid;
    flex: 0 1 calc(var(--peg) * 1.35);
    grid-template-rows: auto 1.5rem;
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
    outline-offset: -3px;
  }

  .hold span {
    display: grid;
    place-content: center;
    width: 1.6rem;
    height: 1.15rem;
    margin: auto;
    border: 1px solid var(--gold-shade);
    border-radius: 1rem;
    background: var(--brown);
    color: var(--cream-shade);
    font-size: 0.7rem;
  }

  .hold[aria-pressed='true'] span {
    background: var(--gold);
    color: var(--charcoal);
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
