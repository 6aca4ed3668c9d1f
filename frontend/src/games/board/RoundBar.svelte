<!-- @component Under a challenge's title: how far along it this board is, and whose it is. -->
<script lang="ts">
  import type { Entry } from '$lib/api/challenges';
  import PlayingAs from '../PlayingAs.svelte';

  const { entry, round, playing }: { entry: Entry; round: number; playing: boolean } = $props();
  const { rounds } = $derived(entry.challenge);
</script>

<div>
  {#if rounds > 1}
    <p><span class="visually-hidden">Round</span> <b>{round}</b> of {rounds}</p>
    <span class="track"><span style:width="{(100 * (round - +playing)) / rounds}%"></span></span>
  {/if}
  <PlayingAs {entry} compact />
</div>

<style>
  div {
    display: flex;
    align-items: center;
    justify-content: end;
    gap: var(--space-3);
    padding-inline: var(--space-1);
    font-size: clamp(0.8125rem, 0.55rem + 1vmin, 1.05rem);
  }

  p {
    flex: none;
  }

  b {
    color: var(--accent);
    font: 600 1.25em/1 var(--font-display);
  }

  .track {
    flex: 1 0 2rem;
    height: 0.4rem;
    overflow: hidden;
    border-radius: 1rem;
    background: var(--line);
  }

  .track span {
    display: block;
    height: 100%;
    border-radius: inherit;
    background: var(--gold);
    transition: width 600ms ease-out;
  }
</style>
