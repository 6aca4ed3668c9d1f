<!-- @component A note for a first game, pinned beside what it explains. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '$lib/i18n';

  const { points, children }: { points: 'up' | 'down'; children: Snippet } = $props();
</script>

<div class={points} role="note" aria-label={t('How to play')}>{@render children()}</div>

<style>
  div {
    position: relative;
    width: fit-content;
    max-width: min(100%, 26rem);
    margin: 0.3rem auto;
    padding: 0.35em 0.75em;
    border: 1px solid var(--gold);
    border-radius: var(--radius);
    background: var(--green-shade);
    box-shadow: var(--shadow);
    font: 500 clamp(0.8125rem, 3.9cqw, 1.05rem) / 1.25 var(--font-text);
    text-align: center;
    animation: fade-in 300ms ease-out;
  }

  div::before {
    content: '';
    position: absolute;
    left: calc(var(--pointer, 50%) - 0.3rem);
    width: 0.6rem;
    height: 0.6rem;
    border: solid var(--gold);
    border-width: 1px 0 0 1px;
    background: inherit;
  }

  .up::before {
    top: calc(-0.3rem - 1px);
    rotate: 45deg;
  }

  .down::before {
    bottom: calc(-0.3rem - 1px);
    rotate: 225deg;
  }

  /* Here the controls are beside the board, and not under it. */
  @media (min-width: 50rem), (min-width: 36rem) and (orientation: landscape) {
    .down::before {
      display: none;
    }
  }

  div :global(b) {
    color: var(--accent);
  }

  /* The board itself comes first, and the host has said the rules. */
  @container display (max-height: 11rem) {
    div {
      display: none;
    }
  }
</style>
