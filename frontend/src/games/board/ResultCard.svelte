<!-- @component The card that ends a game: cream for a win, walnut otherwise. It takes the focus. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Session } from '$lib/api/games';
  import HostFace from '$lib/ui/HostFace.svelte';
  import Icon from '$lib/ui/Icon.svelte';

  interface Props {
    status: Session['status'];
    headline: string;
    /** The id of what a screen reader should say after the headline. */
    describedby?: string;
    children: Snippet;
  }
  const { status, headline, describedby, children }: Props = $props();

  function takeFocus(heading: HTMLElement) {
    void headline;
    heading.focus({ preventScroll: true });
  }
</script>

<section class={['stack', { won: status === 'won' }]} aria-labelledby="outcome">
  <span class="seal" aria-hidden="true">
    {#if status === 'lost'}
      <HostFace />
    {:else}
      <span class="disc centre"><Icon name={status === 'won' ? 'cup' : 'flag'} /></span>
    {/if}
  </span>
  <h2 id="outcome" tabindex="-1" aria-describedby={describedby} {@attach takeFocus}>{headline}</h2>
  {@render children()}
</section>

<style>
  section {
    --seal: clamp(2.5rem, 7dvh, 4rem);
    --gap: clamp(0.375rem, 3dvh - 0.85rem, 0.875rem);
    position: relative;
    gap: var(--gap);
    margin-top: calc(var(--seal) / 2);
    padding: calc(var(--seal) / 2 + 2px) clamp(0.75rem, 3.5vmin, 1.25rem) calc(var(--gap) + 0.3rem);
    border-radius: var(--radius-large);
    background: radial-gradient(90% 9rem at 50% 0, #d9893f38, #d9893f00) var(--brown);
    box-shadow:
      inset 0 0 0 4px var(--brown),
      inset 0 0 0 5px var(--gold-shade),
      0 0 0 1px var(--gold-shade),
      0 0.5rem 1.5rem #0008;
    color: var(--ink);
    text-align: center;
    animation: rise 450ms cubic-bezier(0.2, 0.9, 0.3, 1.15);
  }

  /* The one light surface on a panel, so it takes the roles of the light theme back. */
  .won {
    --ink: var(--charcoal);
    --ink-soft: #575846;
    --accent: #76500d;
    --good: var(--green);
    --bad: var(--red);
    --line: var(--cream-shade);
    --card: #fffdf6;
    color-scheme: light;
    background:
      radial-gradient(75% 8rem at 50% 0, #fbf4e200, var(--cream)),
      repeating-conic-gradient(from 4.5deg at 50% 0, #dcb45a8c 0 9deg, #dcb45a26 0 18deg)
        var(--cream);
    box-shadow:
      inset 0 0 0 4px var(--cream),
      inset 0 0 0 5px var(--gold),
      0 0 2rem #dcb45a55,
      0 0.5rem 1.5rem #0008;
  }

  .won :global(dialog) {
    --card: var(--cream);
  }

  .seal {
    position: absolute;
    top: calc(var(--seal) / -2);
    left: calc(50% - var(--seal) / 2);
    display: grid;
    border-radius: 50%;
    box-shadow: 0 0.15rem 0.4rem #0007;
    font-size: calc(var(--seal) / 2.75);
    animation: stamp 500ms 150ms cubic-bezier(0.2, 0.9, 0.3, 1.4) backwards;
  }

  .disc {
    width: var(--seal);
    height: var(--seal);
    border: 1px solid var(--gold-shade);
    border-radius: 50%;
    background: var(--cream);
    color: var(--charcoal);
    font-size: 1.3em;
  }

  .won .disc {
    background: linear-gradient(#fff8, #fff0 60%) var(--gold);
    box-shadow:
      inset 0 0 0 3px var(--gold),
      inset 0 0 0 4px var(--gold-shade);
  }

  h2 {
    margin-bottom: calc(var(--gap) / -1.5);
    color: var(--accent);
    font-size: clamp(1.5rem, min(5dvh, 7.6vw), 2rem);
    line-height: 1.1;
  }

  .won h2 {
    color: var(--green);
  }

  @keyframes rise {
    from {
      opacity: 0;
      translate: 0 2rem;
    }
  }

  @keyframes stamp {
    from {
      opacity: 0;
      scale: 2.2;
      rotate: -25deg;
    }
  }
</style>
