<!-- @component A phrase to read, with its category and clue. -->
<script lang="ts">
  import type { Schemas } from '$lib/api/client';

  const { phrase, isOut }: { phrase: Partial<Schemas['PackPhrase']>; isOut?: boolean } = $props();
</script>

<span class={{ out: isOut }}>
  <bdi translate="no">{phrase.text}</bdi>
  {#if phrase.category}<bdi class="muted">{phrase.category}</bdi>{/if}
  {#if phrase.clue}<bdi class="muted"><i>{phrase.clue}</i></bdi>{/if}
</span>

<style>
  span {
    display: grid;
    align-content: center;
    height: 100%;
    min-height: 2rem;
    padding: var(--space-1) var(--space-2);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    font-weight: 600;
    line-height: 1.3;
  }

  .out {
    border-style: dashed;
    color: var(--ink-soft);
    font-weight: 400;
    text-decoration: line-through;
  }

  .muted {
    font-size: 0.8125rem;
    font-weight: 400;
  }
</style>
