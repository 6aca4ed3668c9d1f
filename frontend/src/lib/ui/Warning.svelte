<!-- @component Something to know before going on, though nothing has gone wrong. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Icon from './Icon.svelte';

  const { children }: { children: Snippet } = $props();
</script>

<p><Icon name="warning" /><span>{@render children()}</span></p>

<style>
  p {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: var(--space-2);
    padding: var(--space-3);
    border: 1px solid var(--gold-shade);
    border-radius: var(--radius);
    background: color-mix(in srgb, var(--gold) 14%, transparent);
    font-size: 0.9375rem;
    line-height: 1.35;
  }
</style>
