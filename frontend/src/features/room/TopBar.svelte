<!-- @component What is being played, how far along it is, and how a latecomer gets in. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { sharedAddress } from '$lib/api/server.svelte';
  import { rich, t } from '$lib/i18n';
  import LanguageSwitcher from '$lib/i18n/LanguageSwitcher.svelte';
  import Rich from '$lib/i18n/Rich.svelte';
  import { links } from '$lib/links';
  import Icon from '$lib/ui/Icon.svelte';
  import icon from '$lib/ui/icon.svg';
  import MuteButton from '$lib/ui/MuteButton.svelte';
  import { isBig } from './size';

  interface Props {
    title: string;
    progress?: string;
    /** While latecomers may still join. */
    code?: string | null;
    /** More buttons. */
    children?: Snippet;
  }
  const { title, progress, code, children }: Props = $props();

  function toggleFullScreen() {
    if (document.fullscreenElement) document.exitFullscreen();
    else document.documentElement.requestFullscreen().catch(() => {});
  }
</script>

<div class="top inline between">
  {#if isBig.current}<a href={links.home()}>
      <img src={icon} alt={t('Parlour’s home page')} />
    </a>{/if}
  <h1 class="ellipsis">{title}</h1>
  {#if progress}<h2>{progress}</h2>{/if}
  {#if isBig.current}
    <p>
      {#if code}
        <Rich
          text={rich('Join at <b>{address}</b> with <piece>{code}</piece>', {
            address: sharedAddress.host + links.join(),
            code,
          })}
        >
          {#snippet b(text)}<b dir="ltr" translate="no">{text}</b>{/snippet}
          {#snippet piece(text)}<b class="piece" dir="ltr" translate="no">{text}</b>{/snippet}
        </Rich>
      {/if}
    </p>
  {/if}
  {@render children?.()}
  {#if isBig.current}
    <LanguageSwitcher />
    <MuteButton />
    {#if document.fullscreenEnabled}
      <button class="button quiet icon" aria-label={t('Full screen')} onclick={toggleFullScreen}>
        <Icon name="expand" />
      </button>
    {/if}
  {/if}
</div>

<style>
  .top {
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

  h2 {
    color: var(--accent);
  }

  img {
    display: block;
    width: 2.25rem;
  }

  p {
    margin-inline-start: auto;
    color: var(--ink-soft);
    font-size: 1.3rem;
  }

  b {
    color: var(--ink);
  }

  .piece {
    margin-inline: 0.2em;
    padding: 0.1em 0.35em 0.2em;
    color: var(--charcoal);
    font: 750 1.15em var(--font-text);
    letter-spacing: 0.08em;
  }

  .top > :global(.button) {
    margin-block: -0.4rem;
    margin-inline: 0 -0.5rem;
    font-size: 1.1rem;
  }

  :global(.big) .top > :global(.button) {
    margin-block: 0;
    margin-inline: 0 -0.8rem;
  }
</style>
