<script lang="ts">
  import { fetchEntry } from '$lib/api/challenges';
  import { fetchGroup } from '$lib/api/groups';
  import { syncClock } from '$lib/api/server.svelte';
  import { suggestLanguage } from '$lib/i18n/language';
  import { loadUser } from '$lib/identity/user';
  import { links } from '$lib/links';
  import Redirect from '$lib/ui/Redirect.svelte';
  import PageLoader from '$games/PageLoader.svelte';
  import { loadGame } from '$games/registry';
  import ChallengeGone from '$features/challenges/ChallengeGone.svelte';
  import LiveGame from './LiveGame.svelte';
  import { latestAfter } from './playAgain';

  const { id }: { id: string } = $props();

  async function load() {
    const [entry, user] = await Promise.all([
      fetchEntry(id),
      loadUser(),
      syncClock().catch(() => {}),
    ]);
    if (!entry) return;
    const { challenge } = entry;
    const [game, latest, group] = await Promise.all([
      loadGame(challenge.game),
      latestAfter(challenge),
      challenge.group ? fetchGroup(challenge.group) : undefined,
    ]);
    if (group && !group.mine) suggestLanguage(group.language);
    const isHost = challenge.author === user?.username;
    return { entry, game, latest, isHost, groupCode: isHost ? group?.code : undefined };
  }
</script>

<PageLoader {load}>
  {#snippet children(loaded)}
    {#if !loaded}
      <ChallengeGone />
    {:else if loaded.entry.challenge.pace !== 'live'}
      <Redirect to={links.challenge(id)} />
    {:else}
      <LiveGame {...loaded} />
    {/if}
  {/snippet}
</PageLoader>
