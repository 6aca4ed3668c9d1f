<script lang="ts">
  import { MediaQuery } from 'svelte/reactivity';
  import { current, followOtherTabs, lastUser, loadUser } from './api/user.svelte';
  import Interrupted from './pages/Interrupted.svelte';
  import { address, followHistory, followLink } from './router.svelte';
  import { isOpenToAll, loadPage } from './routes';
  import ConnectionBanner from './ui/ConnectionBanner.svelte';
  import Header from './ui/Header.svelte';
  import { preferences } from './ui/preferences.svelte';
  import { unlockAudio } from './ui/sound';
  import LoadFailed from './ui/LoadFailed.svelte';
  import Loading from './ui/Loading.svelte';
  import { dropStrayTap } from './ui/taps';
  import UserNotice from './ui/UserNotice.svelte';

  const darkSystem = new MediaQuery('prefers-color-scheme: dark');
  const dark = $derived(preferences.theme ? preferences.theme === 'dark' : darkSystem.current);
  const path = $derived(address.pathname);
  const interruption = $derived(isOpenToAll(path) ? undefined : current.interruption);

  // Moving on is a way of taking note.
  $effect(() => {
    void path;
    current.changedElsewhere = false;
  });

  $effect(() => {
    const root = document.documentElement;
    root.dataset.theme = dark ? 'dark' : 'light';
    // A phone paints its status bar in this.
    for (const meta of document.querySelectorAll<HTMLMetaElement>('[name=theme-color]')) {
      meta.content = getComputedStyle(root).getPropertyValue('--paper');
    }
  });

  $effect(() => {
    const picture = address.searchParams.get('picture');
    if (picture === 'gentle' || picture === 'gallows') preferences.picture = picture;
  });

  // Only the header waits for this. A page that needs the user asks again, and reports a failure.
  loadUser().catch(() => {});
</script>

<svelte:window
  onclickcapture={dropStrayTap}
  onpopstate={followHistory}
  onpageshow={({ persisted }) => persisted && followOtherTabs()}
  onstorage={({ key }) => key === lastUser.key && followOtherTabs()}
  onpointerupcapture={unlockAudio}
  onkeydowncapture={unlockAudio}
/>
<svelte:document onclick={followLink} />

<Header {dark}>
  {#if !interruption}<UserNotice />{/if}
  <ConnectionBanner />
</Header>

{#if current.outdated}
  <Loading />
{:else if interruption}
  <Interrupted {interruption} />
{:else}
  {#key `${current.changes} ${path}`}
    {#await loadPage(path) then { View, props }}
      <View {...props} />
    {:catch}
      <LoadFailed />
    {/await}
  {/key}
{/if}
