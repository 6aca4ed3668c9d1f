<!-- @component What a player's page stands on when there is no board. Its heading takes the focus. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    /** Beside the title. */
    note?: string;
    heading: string;
    above?: Snippet;
    children: Snippet;
  }
  const { title, note, heading, above, children }: Props = $props();

  function takeFocus(element: HTMLElement) {
    if (document.activeElement === document.body) element.focus({ preventScroll: true });
  }
</script>

<main class="panel">
  <div class="top">
    <h1 class="ellipsis">{title}</h1>
    <span>{note}</span>
  </div>
  <div class="stack">
    {@render above?.()}
    <h2 tabindex="-1" {@attach takeFocus}>{heading}</h2>
    {@render children()}
  </div>
</main>

<style>
  main {
    display: grid;
    flex: 1;
    grid-template: auto 1fr / minmax(0, 1fr);
    gap: var(--space-3);
    width: min(100% - var(--space-2), 32rem);
    margin: 0 auto var(--space-1);
    padding: var(--space-2) var(--space-3) var(--space-4);
  }

  .top {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    gap: var(--space-3);
    white-space: nowrap;
  }

  h1 {
    font-size: 1.1rem;
    line-height: 1.4;
  }

  span {
    color: var(--accent);
    font-size: 0.9rem;
    font-weight: 650;
  }

  .stack {
    align-content: center;
    gap: clamp(var(--space-2), 2dvh, var(--space-5));
    text-align: center;
  }

  h2 {
    color: var(--accent);
    font-size: 2rem;
    overflow-wrap: anywhere;
  }

  .stack > :global(.host) {
    text-wrap: balance;
  }
</style>
