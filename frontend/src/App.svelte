<script lang="ts">
  import { MediaQuery } from 'svelte/reactivity';
  import { loadUser } from './api/user.svelte';
  import { address, followHistory, followLink } from './router.svelte';
  import { loadPage } from './routes';
  import ConnectionBanner from './ui/ConnectionBanner.svelte';
  import Header from './ui/Header.svelte';
  import { preferences } from './ui/preferences.svelte';
  import { unlockAudio } from './ui/sound';
  import LoadFailed from './ui/LoadFailed.svelte';
  import { dropStrayTap } from './ui/taps';

  const darkSystem = new MediaQuery('prefers-color-scheme: dark');
  const dark = $derived(preferences.theme ? preferences.theme === 'dark' : darkSystem.current);
  const path = $derived(address.pathname);

  $effect(() => {
    document.documentElement.dataset.theme = dark ? 'dark' : 'light';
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
  onpointerupcapture={unlockAudio}
  onkeydowncapture={unlockAudio}
/>
<svelte:document onclick={followLink} />

<Header {dark}><ConnectionBanner /></Header>

{#key path}
  {#await loadPage(path) then { View, props }}
    <View {...props} />
  {:catch}
    <LoadFailed />
  {/await}
{/key}
