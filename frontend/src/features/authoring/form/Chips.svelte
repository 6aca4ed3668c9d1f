<!-- @component What was read from a pasted list: how many, and the first few dozen. -->
<script lang="ts">
  import Icon from '$lib/ui/Icon.svelte';

  const { label, items }: { label: string; items: string[] } = $props();
  const SHOWN = 40;
</script>

<div class="row">
  <b role="status"><Icon name="check" /> {label}</b>
  <ul class="plain" aria-label={label}>
    {#each items.slice(0, SHOWN) as item, index (index)}<li><bdi>{item}</bdi></li>{/each}
    {#if items.length > SHOWN}<li>and {items.length - SHOWN} more</li>{/if}
  </ul>
</div>

<style>
  b {
    color: var(--good);
  }

  ul {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1);
    width: 100%;
  }

  li {
    padding: 0 var(--space-2);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    font-size: 0.875rem;
    overflow-wrap: anywhere;
  }
</style>
