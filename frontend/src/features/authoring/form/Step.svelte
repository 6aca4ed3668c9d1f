<script lang="ts">
  import type { Snippet } from 'svelte';

  const { number, title, children }: { number: number; title: string; children: Snippet } =
    $props();
</script>

<div class="stack gap-3">
  <h2 class="inline gap-2"><span class="piece" aria-hidden="true">{number}</span>{title}</h2>
  {@render children()}
</div>

<style>
  div {
    padding-bottom: var(--space-1);
  }

  h2 {
    font-size: 1.2rem;
  }

  span {
    width: 1.5em;
    font-size: 1rem;
    line-height: 1.65;
  }
</style>
