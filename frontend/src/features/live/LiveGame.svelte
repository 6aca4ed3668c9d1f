<!-- @component A live challenge, followed from its lobby to its podium and on to the next. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import type { Challenge, Entry } from '$lib/api/challenges';
  import { t } from '$lib/i18n';
  import type { PlayableGame } from '$games/registry';
  import { links } from '$lib/links';
  import { address } from '$lib/router.svelte';
  import HostMessage from '$lib/ui/HostMessage.svelte';
  import Page from '$lib/ui/Page.svelte';
  import { announcement } from './commentary';
  import Deleted from './Deleted.svelte';
  import { ChallengeFeed } from '$features/challenges/feed.svelte';
  import Phone from './phone/Phone.svelte';
  import { followRoom } from './playAgain';
  import Host from './screen/Host.svelte';
  import Screen from './screen/Screen.svelte';
  import { secondsLeft, tickingNow } from '$features/room/time.svelte';
  import { keepAwake } from '$features/room/wakeLock';

  interface Props {
    entry: Entry;
    game: PlayableGame;
    /** The last game that followed this one, when the page was opened. */
    latest?: Challenge;
    isHost: boolean;
    groupCode?: string | null;
  }
  const { entry, game, latest, isHost, groupCode }: Props = $props();

  const watching = $derived(address.searchParams.has('watch') && !entry.challenge.private);
  const showsRoom = $derived(isHost || watching);
  const feed = $derived(new ChallengeFeed(entry.challenge, showsRoom, groupCode));
  const { challenge } = $derived(feed);
  const title = $derived(challenge.title ?? game.title);
  const hurry = $derived(
    challenge.round?.open && secondsLeft(challenge.round, tickingNow()) === 10,
  );

  $effect(() => {
    const watched = feed;
    return untrack(() => watched.watch());
  });

  onMount(keepAwake);

  let name = $derived(entry.standing?.name);
  const next = $derived(challenge.next);
  // Whoever looks up an evening that is over may stay to read its podium.
  $effect(() => {
    if (next && latest?.status !== 'closed') untrack(() => followRoom(challenge, name));
  });
</script>

<svelte:head><title>{title} · Parlour</title></svelte:head>

{#if feed.deleted}
  <Deleted round={challenge.round} />
{:else if isHost}
  <Host {feed} {game} {title} />
{:else if watching}
  <Screen {feed} {game} {title} />
{:else if address.searchParams.has('watch') && !entry.standing}
  <Page title={t('The big screen')} narrow>
    <HostMessage
      says={t('This game’s results are private, so only its host can put it on a screen.')}
    >
      <a class="button primary" href={links.logIn(links.live(challenge.id))}>
        {t('Log in as the host')}
      </a>
    </HostMessage>
  </Page>
{:else}
  <Phone {entry} {challenge} {game} {title} onname={(given) => (name = given)} />
{/if}

<p class="visually-hidden" role="log" aria-label={t('Announcements')} aria-atomic="true">
  {announcement(challenge)}
</p>
<p class="visually-hidden" aria-live="polite">{hurry ? t('Ten seconds left.') : ''}</p>
