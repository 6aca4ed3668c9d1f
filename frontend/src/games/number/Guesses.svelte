<!-- @component A card for each guess made, and a space for each still to come. -->
<script lang="ts">
  import type { Schemas } from '$lib/api/client';
  import { tc } from '$lib/i18n';
  import Icon from '$lib/ui/Icon.svelte';
  import { RESULTS } from './words';

  interface Props {
    turns: Pick<Schemas['NumberTurn'], 'guess' | 'feedback'>[];
    tries: number;
    conflicts?: number[];
  }
  const { turns, tries, conflicts = [] }: Props = $props();

  const ICONS = { too_low: 'up', too_high: 'down', correct: 'check' } as const;
</script>

<ol class="plain" dir="ltr" aria-label={tc('the list of those made', 'Guesses')}>
  {#each { length: tries }, index}
    {const turn = $derived(turns[index])}
    {const conflicting = $derived(conflicts.includes(index + 1))}
    {#if turn}
      <li class={['piece centre', { correct: turn.feedback.result === 'correct', conflicting }]}>
        <b translate="no">{turn.guess}</b>
        <Icon name={conflicting ? 'warning' : ICONS[turn.feedback.result]} />
        <small>{RESULTS[turn.feedback.result]}</small>
        {#if conflicting}<span class="visually-hidden">
            {tc('this answer contradicts another', '(clashes)')}
          </span>{/if}
      </li>
    {:else}
      <li class={['space centre', { conflicting }]} aria-hidden="true">{index + 1}</li>
    {/if}
  {/each}
</ol>

<style>
  ol {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: 0.45em;
  }

  li {
    place-items: center;
    height: 4.7em;
    border-radius: 0.5em;
    line-height: 1.05;
  }

  .piece {
    animation: appear 350ms ease-out;
  }

  .correct {
    background-color: var(--gold);
  }

  .space {
    border: 1px dashed #fbf4e255;
    color: var(--ink-soft);
    font-family: var(--font-display);
    font-weight: 600;
  }

  .conflicting {
    outline: 3px solid var(--bad);
  }

  .piece.conflicting {
    background: var(--red);
    color: var(--cream);
  }

  b {
    font-size: 1.6em;
    font-weight: inherit;
  }

  small {
    font: 650 0.8em var(--font-text);
    text-align: center;
    overflow-wrap: anywhere;
    color: inherit;
  }

  @keyframes appear {
    from {
      transform: perspective(20em) rotateY(90deg);
    }
  }
</style>
