<!-- @component A show, followed from its lobby to its podium and on to the next. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import type { Group } from '$lib/api/groups';
  import { t } from '$lib/i18n';
  import { links } from '$lib/links';
  import { address, navigate } from '$lib/router.svelte';
  import NotFound from '$lib/ui/NotFound.svelte';
  import { tickingNow } from '$features/room/time.svelte';
  import { keepAwake } from '$features/room/wakeLock';
  import Ending from './Ending.svelte';
  import HostsLobby from './HostsLobby.svelte';
  import Playing from './Playing.svelte';
  import { sceneOf } from './scene';
  import { ShowFeed, type Show } from './show.svelte';
  import TakeSeat from './TakeSeat.svelte';

  const { first, group }: { first: Show; group?: Group } = $props();
  const feed = untrack(() => new ShowFeed(first));
  const { show } = $derived(feed);
  const settled = $derived(tickingNow() >= Date.parse(show.settles_at));
  const scene = $derived(sceneOf(show, settled));

  onMount(() => feed.watch());
  onMount(keepAwake);

  // Whoever looks up an evening that is over may stay to read its podium.
  const { next } = $derived(show);
  $effect(() => {
    if (next && !first.next)
      untrack(() => navigate(links.show(next) + address.search, { replace: true }));
  });
</script>

<svelte:head><title>{t('The show')} · Parlour</title></svelte:head>

{#if feed.deleted}
  <NotFound subtitle={t('This show has been deleted.')} />
{:else if scene.board}
  <Playing {feed} {scene} />
{:else if show.status === 'over'}
  <Ending {feed} />
{:else if show.hosting || address.searchParams.has('watch')}
  <HostsLobby {feed} {group} />
{:else}
  <TakeSeat {feed} {group} />
{/if}
