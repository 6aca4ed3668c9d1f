<!-- @component One step of a worked example: real pieces, and what they mean. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { says, children }: { says: string; children: Snippet } = $props();
</script>

<li class="columns">
  <p>{says}</p>
  <div>{@render children()}</div>
</li>

<style>
  li {
    --column: 17rem;
    align-items: center;
    gap: var(--space-3) var(--space-6);
    padding-top: var(--space-4);
    border-top: 1px solid var(--line);
  }

  div {
    container-type: inline-size;
    font-size: 0.9rem;
  }
</style>
