<!-- @component The alphabet: which letters have gone, and on a player's turn the keys to press. -->
<script lang="ts">
  import { t } from '$lib/i18n';
  import { labelOf } from '$games/wheel/keys';
  import type { Show } from './show.svelte';
  import type { Turn } from './turn.svelte';

  const { board, turn }: { board: NonNullable<Show['board']>; turn: Turn } = $props();
  const keys = $derived(board.keys.length ? board.keys : board.tried);
</script>

<div
  class={['keys', { asking: turn.usesKeys }]}
  role="group"
  aria-label={t('Letters')}
  dir={board.direction}
  lang={board.language}
  translate="no"
  style:--count={Math.max(26, keys.length)}
  style:--rows={Math.max(3, Math.ceil(keys.length / 11))}
>
  {#each keys as key (key)}
    {const used = $derived(board.tried.includes(key))}
    <!-- It is never `disabled`, which would drop the focus. -->
    <button
      class={['piece', { used }]}
      aria-label={used ? t('{letter}, used', { letter: labelOf(key) }) : undefined}
      aria-disabled={!turn.canPress(key)}
      aria-pressed={turn.asking === 'letters' ? turn.chosen.includes(key) : undefined}
      tabindex={turn.canPress(key) ? 0 : -1}
      onclick={() => turn.press(key)}
    >
      {labelOf(key)}
    </button>
  {/each}
</div>

<style>
  .keys {
    --gap: 4px;
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: var(--gap);
    height: 100%;
    font-size: clamp(1.1rem, 3.2dvh, 1.7rem);
  }

  button {
    width: calc(100% / (var(--count) / var(--rows) + 0.75) - var(--gap));
    min-height: 0;
    line-height: 1;
  }

  [aria-disabled='true'] {
    background: #fbf4e21c;
    box-shadow: none;
    color: var(--ink);
    cursor: default;
  }

  .asking [aria-disabled='true'] {
    color: var(--ink-soft);
  }

  [aria-pressed='true'] {
    background: var(--gold);
  }

  .keys button.used {
    background: linear-gradient(to top right, #0000 47%, #f0806a 0 53%, #0000 0) center / 55% 70%
      no-repeat;
    color: #8fa595;
  }

  :global(.big) .keys {
    --gap: 0.3rem;
    font-size: 1.75rem;
  }

  :global(.big) button {
    --rows: 2;
    min-height: 2.4rem;
  }
</style>
