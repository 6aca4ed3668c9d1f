<!-- @component The frame of what a room sees: a bar, a scene, the host's line and the controls. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Speech from '$lib/ui/Speech.svelte';
  import { isBig } from './size';

  interface Props {
    title: string;
    /** What the host says. */
    line: string;
    /** On a phone it fits the screen, where it would otherwise grow downwards. */
    fitted?: boolean;
    top: Snippet;
    children: Snippet;
    controls?: Snippet;
  }
  const { title, line, fitted = false, top, children, controls }: Props = $props();

  let main: HTMLElement;
  $effect(() => {
    if (document.activeElement === document.body || !line) main.focus({ preventScroll: true });
  });

  /** Otherwise the Space that follows a click would press the same button again. */
  function dropFocusAfterClick({ detail, target }: MouseEvent) {
    if (detail && (target as Element).closest('button')) main.focus({ preventScroll: true });
  }
</script>

<svelte:window onclickcapture={dropFocusAfterClick} />

<main
  class={['panel', isBig.current ? 'big' : { fitted }]}
  tabindex="-1"
  aria-label={title}
  bind:this={main}
>
  {@render top()}
  <div class="scene">{@render children()}</div>
  <div class="speech">
    <Speech>
      <p class="host" style:--letters={line.length || 1}>
        {#key line}<span>{line}</span>{/key}
      </p>
    </Speech>
  </div>
  {#if controls}<div class="controls">{@render controls()}</div>{/if}
</main>

<style>
  main {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: var(--space-3);
    width: min(100% - var(--space-2), 40rem);
    margin: 0 auto var(--space-1);
    padding: var(--space-3) var(--space-3) 0;
    outline: none;
  }

  .scene {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    flex: 1;
    order: 1;
    padding-bottom: var(--space-3);
  }

  .speech {
    --bubble-height: 3.1em;
    font-size: 0.9rem;
  }

  span {
    animation: fade-in 350ms;
  }

  .controls {
    position: sticky;
    bottom: 0;
    z-index: 3;
    display: flex;
    flex-wrap: wrap;
    order: 2;
    gap: var(--space-2);
    margin: calc(-1 * var(--space-3)) calc(-1 * var(--space-3) + 1px) 1px;
    padding: var(--space-2);
    border-top: 1px solid var(--line);
    border-radius: 0 0 var(--radius-large) var(--radius-large);
    background: var(--green-shade);
  }

  .controls > :global(.button) {
    padding-inline: clamp(var(--space-2), 8vw - 1rem, var(--space-4));
  }

  .fitted {
    flex: none;
    gap: var(--space-1);
    height: max(31rem, 100dvh - var(--header-height) - var(--space-1));
    padding: 0 var(--space-2);
  }

  .fitted .scene {
    grid-template-rows: minmax(0, 1fr);
    min-height: 0;
    padding: 0;
  }

  .fitted .speech {
    --bubble-height: 3em;
    --bubble-padding: 0 0.6em;
    font-size: clamp(0.8rem, 2.2dvh, 1.05rem);
  }

  .fitted .controls {
    position: relative;
    margin: calc(-1 * var(--space-1)) calc(-1 * var(--space-2) + 1px) 1px;
  }

  @media (orientation: landscape) and (max-height: 29.99rem) {
    .fitted {
      width: calc(100% - var(--space-2));
      height: max(16.5rem, 100dvh - var(--header-height) - var(--space-1));
    }

    .fitted .speech {
      --bubble-height: 1.8em;
    }

    .fitted .speech :global(svg),
    .fitted .speech :global(*::before) {
      display: none;
    }
  }

  /* The big screen is 80 by 45 rem, whatever its size. */
  :global(html:has(.big)) {
    font-size: min(100vw / 80, 100vh / 45);
  }

  /* A notice above it takes its room from the scene, and leaves the controls in view. */
  :global(body:has(.big)) {
    height: 100dvh;
  }

  :global(body:has(.big) > header > .bar) {
    display: none;
  }

  /* With no header to lie in, a bad connection takes the place of the host's chatter. */
  :global(body:has(.big) > header > [aria-live] p) {
    position: fixed;
    inset-block: auto 1.4rem;
    inset-inline: 2rem auto;
    width: 46rem;
    max-width: none;
    height: 4.4rem;
    font-size: 1.55rem;
  }

  :global(body:has(> header > [aria-live] p)) .big .speech {
    visibility: hidden;
  }

  .big {
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr) auto;
    align-items: center;
    gap: 0.9rem 0;
    width: 100%;
    min-height: 0;
    margin: 0;
    padding: 0.9rem 1.75rem 1rem;
    overflow: hidden;
    border-width: 0.45rem;
    border-radius: 0;
  }

  .big > :global(:first-child),
  .big .scene {
    grid-column: 1 / -1;
  }

  .big .scene {
    grid-template-rows: minmax(0, 1fr);
    order: 0;
    height: 100%;
    padding: 0;
  }

  .big .speech {
    --bubble-height: 2.7em;
    --bubble-padding: 0.15em 0.8em;
    container-type: inline-size;
    font-size: 1.55rem;
  }

  /* A long line shrinks to stay on two lines. At its smallest, three take about the same room. */
  .big .speech .host {
    font-size: clamp(0.7em, (100cqw - 5em) * 4 / var(--letters), 1em);
  }

  .big .controls {
    position: relative;
    flex-wrap: nowrap;
    align-items: center;
    max-width: 44rem;
    margin: 0;
    margin-inline-start: var(--space-5);
    padding: 0;
    border: 0;
    background: none;
  }
</style>
