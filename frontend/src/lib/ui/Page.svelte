<!-- @component The frame of an ordinary page: its title, a word from the host, and the footer. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { focusOnArrival } from '../router.svelte';
  import Footer from './Footer.svelte';

  interface Props {
    title: string;
    subtitle?: string;
    /** As wide as a form. */
    narrow?: boolean;
    children: Snippet;
  }
  const { title, subtitle, narrow = false, children }: Props = $props();
</script>

<svelte:head><title>{title} · Parlour</title></svelte:head>

<main class={['stack', { narrow }]}>
  <div class="heading centred">
    <h1 tabindex="-1" {@attach focusOnArrival}>{title}</h1>
    {#if subtitle}<p class="host soft">{subtitle}</p>{/if}
  </div>
  {@render children()}
</main>
<Footer />

<style>
  main {
    flex: 1;
    gap: var(--space-5);
    width: min(100%, 54rem);
    margin-inline: auto;
    padding: clamp(var(--space-4), 4vw, var(--space-6)) var(--space-3) var(--space-6);
  }

  .narrow {
    width: min(100%, 30rem);
  }

  .heading::after {
    content: '';
    display: block;
    width: 7rem;
    height: 0.5rem;
    margin: var(--space-4) auto 0;
    background: var(--gold);
    clip-path: polygon(0 50%, 44% 38%, 50% 0, 56% 38%, 100% 50%, 56% 62%, 50% 100%, 44% 62%);
  }

  p {
    max-width: 36rem;
    margin: var(--space-2) auto 0;
    text-wrap: balance;
  }
</style>
