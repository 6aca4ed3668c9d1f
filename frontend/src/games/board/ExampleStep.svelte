<!-- @component One step of a worked example: real pieces, and what they mean. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { says, children }: { says: string; children: Snippet } = $props();
</script>

<li>
  <p>{says}</p>
  <div>{@render children()}</div>
</li>

<style>
  li {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 17rem), 1fr));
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
