<!-- @component The host, on a green panel, with something to say and perhaps somewhere to go. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import HostFace from './HostFace.svelte';

  const { says, children }: { says: string; children?: Snippet } = $props();
</script>

<div class="panel stack">
  <span class="face"><HostFace /></span>
  <p class="host">{says}</p>
  {#if children}<div class="row middle">{@render children()}</div>{/if}
</div>

<style>
  .panel {
    justify-items: center;
    padding-block: var(--space-5);
    text-align: center;
  }

  .face {
    display: grid;
    font-size: 1.5rem;
  }

  p {
    max-width: min(100%, 30rem);
    text-wrap: balance;
  }
</style>
