<script lang="ts">
  import type { Snippet } from 'svelte';

  const { number, title, children }: { number: number; title: string; children: Snippet } =
    $props();
</script>

<div class="stack">
  <h2><span class="piece" aria-hidden="true">{number}</span>{title}</h2>
  {@render children()}
</div>

<style>
  div {
    gap: var(--space-3);
    padding-bottom: var(--space-1);
  }

  h2 {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    font-size: 1.2rem;
  }

  span {
    width: 1.5em;
    font-size: 1rem;
    line-height: 1.65;
  }
</style>
