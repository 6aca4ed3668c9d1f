<!-- @component The one part of its page that goes on paper. It is a child of the page's `main`. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { children }: { children: Snippet } = $props();
</script>

<div class="printed">{@render children()}</div>

<style>
  @page {
    margin: 10mm;
  }

  @media print {
    :global(:root:root:has(.printed)) {
      color-scheme: light;
      --paper: white;
      --card: white;
      --ink: black;
      --ink-soft: #444;
      --accent: black;
      --bad: var(--red);
      --good: var(--green);
      --line: #bbb;
    }

    :global(body:has(.printed)),
    :global(main:has(.printed)) {
      display: block;
      width: auto;
      padding: 0;
    }

    :global(body:has(.printed) > :not(main)),
    :global(main:has(.printed) > :not(.printed)) {
      display: none;
    }
  }
</style>
