<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t, tc } from '$lib/i18n';
  import LanguageSwitcher from '$lib/i18n/LanguageSwitcher.svelte';
  import { current } from '$lib/identity/current.svelte';
  import { links, withoutRoot } from '$lib/links';
  import { preferences } from '$lib/preferences.svelte';
  import { address, here, nextPage } from '$lib/router.svelte';
  import Icon from '$lib/ui/Icon.svelte';
  import icon from '$lib/ui/icon.svg';
  import MuteButton from '$lib/ui/MuteButton.svelte';

  const { dark, children }: { dark: boolean; children: Snippet } = $props();
  const account = $derived(current.user?.guest === false ? current.user : null);
  // Somebody who was sent a link, or whose login has ended, comes back here after logging in.
  const next = $derived.by(() => {
    const path = withoutRoot(address.pathname);
    if (/^\/(login|signup)\b/.test(path)) return nextPage();
    if (
      current.interruption ||
      /^\/(packs|challenges|groups|live|shows|daily|dailies)\b/.test(path)
    )
      return here();
  });
</script>

<header>
  <div class="bar inline">
    <a class="name inline gap-2" href={links.home()}>
      <img src={icon} alt="" width="28" height="28" />Parlour
    </a>
    <a class="button quiet small user" href={account ? links.account() : links.logIn(next)}>
      <Icon name="person" />
      <span>{account?.username ?? tc('button or title', 'Log in')}</span>
    </a>
    <button
      class="button quiet icon"
      aria-label={t('Dark theme')}
      aria-pressed={dark}
      onclick={() => (preferences.theme = dark ? 'light' : 'dark')}
    >
      <Icon name={dark ? 'moon' : 'sun'} />
    </button>
    <LanguageSwitcher />
    <MuteButton />
  </div>
  {@render children()}
</header>

<style>
  header {
    position: sticky;
    top: 0;
    z-index: 5;
    background: var(--paper);
  }

  .bar {
    max-width: 66rem;
    height: var(--header-height);
    margin-inline: auto;
    padding-inline: var(--space-3) var(--space-1);
  }

  .name {
    flex: none;
    margin-inline-end: auto;
    color: var(--ink);
    font: 600 1.35rem var(--font-display);
    text-decoration: none;
  }

  .user {
    min-width: 0;
    gap: var(--space-1);
    padding-inline: var(--space-2);
  }

  .user span {
    overflow: hidden;
    line-height: 1.5;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  /* The logo stands for the name where that would crowd out the login, which is shortest in English. */
  @media (max-width: 25rem) {
    .name:not(:lang(en)) {
      font-size: 0;
    }
  }

  @media (max-width: 22rem) {
    .name {
      font-size: 0;
    }
  }
</style>
