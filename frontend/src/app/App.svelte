<script lang="ts">
  import { MediaQuery } from 'svelte/reactivity';
  import { listGroups } from '$lib/api/groups';
  import { current } from '$lib/identity/current.svelte';
  import { followOtherTabs, lastUser, loadUser } from '$lib/identity/user';
  import { withoutRoot } from '$lib/links';
  import { classSettings, preferences } from '$lib/preferences.svelte';
  import { address, followHistory, followLink } from '$lib/router.svelte';
  import LoadFailed from '$lib/ui/LoadFailed.svelte';
  import Loading from '$lib/ui/Loading.svelte';
  import { unlockAudio } from '$lib/ui/sound';
  import ConnectionBanner from './ConnectionBanner.svelte';
  import Header from './Header.svelte';
  import Interrupted from './Interrupted.svelte';
  import { isOpenToAll, loadPage } from './routes';
  import { dropStrayTap } from './taps';
  import UserNotice from './UserNotice.svelte';

  const darkSystem = new MediaQuery('prefers-color-scheme: dark');
  const dark = $derived(preferences.theme ? preferences.theme === 'dark' : darkSystem.current);
  const path = $derived(withoutRoot(address.pathname));
  const interruption = $derived(isOpenToAll(path) ? undefined : current.interruption);

  // Going to another page dismisses the notice that the user has changed.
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

  // A pupil has the balloons from the start, and keeps them unless their class has the gallows.
  const seat = $derived(current.user?.seat);
  $effect(() => {
    classSettings.gentle = !!seat;
    if (seat)
      listGroups().then(
        (groups) => (classSettings.gentle = groups.some(({ id, gentle }) => id === seat && gentle)),
        () => {},
      );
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
