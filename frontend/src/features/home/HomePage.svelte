<script lang="ts">
  import { onMount } from 'svelte';
  import { t, withMessages } from '$lib/i18n';
  import { followLanguage } from '$lib/i18n/language';
  import { loadUser, logVisit } from '$lib/identity/user';
  import { fetchKeptGuests } from '$lib/identity/handover';
  import { supportedGames } from '$games/registry';
  import Footer from '$lib/ui/Footer.svelte';
  import Loader from '$lib/ui/Loader.svelte';
  import { playTheme } from '$lib/ui/sound';
  import MenuLinks from './MenuLinks.svelte';
  import NewGames from './NewGames.svelte';
  import { Today } from './today.svelte';
  import TodaysPuzzles from './TodaysPuzzles.svelte';
  import UnfinishedGames from './UnfinishedGames.svelte';
  import WithOthers from './WithOthers.svelte';

  const today = new Today();

  /** With nobody logged in, a game begun here would be a new guest's. */
  async function loadWhoIsPlaying() {
    if ((await loadUser()) || !(await fetchKeptGuests()).length) return;
    return (await withMessages(() => import('$lib/identity/WhoIsPlaying.svelte'))).default;
  }

  onMount(followLanguage);
  onMount(() => today.follow());
  onMount(() => {
    logVisit('home');
    return playTheme();
  });
</script>

<svelte:head><title>Parlour · {t('Three guessing games')}</title></svelte:head>

<main class="stack">
  {#await loadWhoIsPlaying().catch(() => {}) then WhoIsPlaying}
    {#if WhoIsPlaying}<WhoIsPlaying />{/if}
  {/await}
  <Loader load={supportedGames}>
    {#snippet children(games)}
      <div class="first-screen">
        <TodaysPuzzles {games} {today} />
        {#if today.unfinished}
          <UnfinishedGames {games} unfinished={today.unfinished} today={today.date} />
        {/if}
        <div class="more stack gap-3">
          <NewGames {games} />
          <WithOthers />
        </div>
      </div>
      <MenuLinks packs={games.some(({ packs }) => packs)} />
    {/snippet}
  </Loader>
</main>
<Footer />

<style>
  main {
    flex: 1;
    gap: clamp(var(--space-5), 4vw, var(--space-6));
    width: min(100%, 66rem);
    margin-inline: auto;
    padding: 0 var(--space-3) var(--space-6);
  }

  /* The puzzles take up the slack, so that nothing below moves when a game under way turns up. */
  .first-screen {
    display: flex;
    flex-direction: column;
    gap: var(--space-2);
    min-height: min(100svh - var(--header-height) - var(--space-3), 44rem);
  }

  @media (min-width: 50rem) {
    .first-screen {
      gap: var(--space-4);
      min-height: min(100svh - var(--header-height) - var(--space-5), 40rem);
    }

    .more {
      grid-template-columns: minmax(0, 1fr) 23rem;
      gap: var(--space-5);
    }
  }
</style>
