<!-- @component Phrases to read through, each with its category and clue. -->
<script lang="ts">
  import type { Schemas } from '$lib/api/client';

  const { label, phrases }: { label: string; phrases: Partial<Schemas['PackPhrase']>[] } = $props();
</script>

<ul class="row gap-1" aria-label={label}>
  {#each phrases as { text, category, clue }, index (index)}
    <li>
      <bdi translate="no">{text}</bdi>
      {#if category}<bdi class="muted">{category}</bdi>{/if}
      {#if clue}<bdi class="muted"><i>{clue}</i></bdi>{/if}
    </li>
  {/each}
</ul>

<style>
  ul {
    align-items: stretch;
  }

  li {
    display: grid;
    align-content: center;
    padding: var(--space-1) var(--space-2);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    font-weight: 600;
    line-height: 1.3;
  }

  .muted {
    font-size: 0.8125rem;
    font-weight: 400;
  }
</style>
