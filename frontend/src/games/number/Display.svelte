<script lang="ts">
  import type { Snippet } from 'svelte';
  import { rich, t } from '$lib/i18n';
  import Rich from '$lib/i18n/Rich.svelte';
  import type { GameController } from '../controller.svelte';
  import Guesses from './Guesses.svelte';
  import Line from './Line.svelte';
  import { showsRange, type NumberSession } from './words';

  const {
    controller,
    children,
  }: { controller: GameController<NumberSession>; children?: Snippet } = $props();
  const { board, turns, question, secret, tries_left } = $derived(controller.session);
  const ranged = $derived(showsRange(controller.session));
</script>

{#snippet i(text: string)}<i translate="yes">{text}</i>{/snippet}

<div>
  <p translate="no">
    {#if question !== null}
      <Rich text={rich('<i>Is it</i> {number}<i>?</i>', { number: question })} {i} />
    {:else if secret !== null}
      {secret}
    {:else if !ranged}
      ? <span class="muted" translate="yes">
        {t('No line on this level. Keep the range in your head.')}
      </span>
    {:else if board.low === board.high}
      {board.low}
    {:else}
      <Rich text={rich('{low} <i>to</i> {high}', { low: board.low, high: board.high })} {i} />
    {/if}
  </p>
  {#if ranged}
    <Line low={board.low} high={board.high} guesses={turns.map(({ guess }) => guess)} />
  {/if}
  <Guesses {turns} tries={turns.length + tries_left} conflicts={controller.conflicts} />
  {@render children?.()}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: space-evenly;
    height: 100%;
    padding-inline: var(--space-1);
    font-size: clamp(0.8rem, min(4.6cqw, 6.4cqh), 1.5rem);
  }

  p {
    color: var(--accent);
    font: 600 min(20cqw, 30cqh - 1rem) / 1 var(--font-display);
    text-align: center;
    text-shadow: 0 0.04em 0.1em #0007;
  }

  div:has(:global([role='note'])) p {
    font-size: min(20cqw, 30cqh - 1.75rem);
  }

  i {
    color: var(--ink);
    font-size: 0.45em;
    font-weight: 400;
  }

  span {
    display: block;
    font-family: var(--font-text);
    font-weight: 400;
    line-height: 1.4;
    text-shadow: none;
  }
</style>
