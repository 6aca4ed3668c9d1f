<!-- @component The host and his speech bubble, sized by the font and by `--bubble-height`. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import HostFace from './HostFace.svelte';

  const { children }: { children: Snippet } = $props();
</script>

<div class="speech inline">
  <HostFace />
  <div class="bubble">{@render children()}</div>
</div>

<style>
  .speech {
    gap: 0.6em;
    /* A script with no italic, such as Arabic or Korean, is harder to read when it is slanted. */
    font-synthesis-style: none;
  }

  .bubble {
    --accent: var(--charcoal);
    position: relative;
    display: grid;
    flex: 1;
    align-content: center;
    min-width: 0;
    min-height: var(--bubble-height);
    padding: var(--bubble-padding, 0.35em 0.75em);
    border-radius: var(--radius);
    background: var(--cream);
    box-shadow: var(--shadow);
    color: var(--charcoal);
  }

  .bubble::before {
    content: '';
    position: absolute;
    top: calc(50% - 0.35em);
    inset-inline-start: -0.3em;
    width: 0.7em;
    height: 0.7em;
    background: inherit;
    rotate: 45deg;
  }

  .bubble :global(.host) {
    font-size: 1em;
    line-height: 1.2;
    overflow-wrap: anywhere;
    text-wrap: pretty;
  }
</style>
