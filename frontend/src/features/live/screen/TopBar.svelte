<!-- @component What is being played, how far along it is, and how a latecomer gets in. -->
<script lang="ts">
  import type { Challenge } from '$lib/api/challenges';
  import { sharedAddress } from '$lib/api/server.svelte';
  import { links } from '$lib/links';
  import { preferences } from '$lib/preferences.svelte';
  import Icon from '$lib/ui/Icon.svelte';
  import icon from '$lib/ui/icon.svg';
  import { setMuted } from '$lib/ui/sound';
  import type { Phase } from '../rounds';
  import { isBig } from './size';

  const { challenge, phase, title }: { challenge: Challenge; phase: Phase; title: string } =
    $props();
  const { round, rounds, code, locked, status } = $derived(challenge);

  function toggleFullScreen() {
    if (document.fullscreenElement) document.exitFullscreen();
    else document.documentElement.requestFullscreen().catch(() => {});
  }
</script>

<div class="top">
  {#if isBig.current}<a href={links.home()}><img src={icon} alt="Parlour’s home page" /></a>{/if}
  <h1>{title}</h1>
  {#if phase === 'podium'}
    <h2>The podium</h2>
  {:else if round}
    <h2>Round {round.number} of {rounds}</h2>
  {/if}
  {#if isBig.current}
    <p>
      {#if round && code && !locked && status === 'open'}
        Join at <b translate="no">{sharedAddress.host}{links.join()}</b> with
        <b class="piece" translate="no">{code}</b>
      {/if}
    </p>
    <button
      class="button quiet small"
      aria-label="Mute"
      aria-pressed={preferences.muted}
      onclick={() => setMuted(!preferences.muted)}
    >
      <Icon name={preferences.muted ? 'muted' : 'sound'} />
    </button>
    {#if document.fullscreenEnabled}
      <button class="button quiet small" aria-label="Full screen" onclick={toggleFullScreen}>
        <Icon name="expand" />
      </button>
    {/if}
  {/if}
</div>

<style>
  .top {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.6em;
    font-size: 1.1rem;
    white-space: nowrap;
  }

  :global(.big) .top {
    font-size: 1.6rem;
  }

  h1,
  h2 {
    font-size: 1em;
    line-height: 1.4;
    white-space: nowrap;
  }

  h1 {
    overflow: hidden;
    text-overflow: ellipsis;
  }

  h2 {
    color: var(--accent);
  }

  img {
    display: block;
    width: 2.25rem;
  }

  p {
    margin-left: auto;
    color: var(--ink-soft);
    font-size: 1.3rem;
  }

  b {
    color: var(--ink);
  }

  .piece {
    margin-left: 0.2em;
    padding: 0.1em 0.35em 0.2em;
    color: var(--charcoal);
    font: 750 1.15em var(--font-text);
    letter-spacing: 0.08em;
  }

  button {
    flex: none;
    width: 2.25rem;
    margin-right: -0.6rem;
    padding: 0;
    font-size: 1.1rem;
  }
</style>
