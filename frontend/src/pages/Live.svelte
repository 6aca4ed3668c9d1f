<script lang="ts">
  import { fetchEntry } from '../api/challenges';
  import { syncClock } from '../api/server.svelte';
  import { loadUser } from '../api/user.svelte';
  import { loadGame } from '../games/registry';
  import Redirect from '../ui/Redirect.svelte';
  import PageLoader from '../ui/PageLoader.svelte';
  import ChallengeGone from './challenges/ChallengeGone.svelte';
  import LiveGame from './live/LiveGame.svelte';
  import { latestAfter } from './live/playAgain';

  const { id }: { id: string } = $props();

  async function load() {
    const [entry, user] = await Promise.all([
      fetchEntry(id),
      loadUser(),
      syncClock().catch(() => {}),
    ]);
    if (!entry) return;
    const { challenge } = entry;
    const [game, latest] = await Promise.all([loadGame(challenge.game), latestAfter(challenge)]);
    return { entry, game, latest, isHost: challenge.author === user?.username };
  }
</script>

<PageLoader {load}>
  {#snippet children(loaded)}
    {#if !loaded}
      <ChallengeGone />
    {:else if loaded.entry.challenge.pace !== 'live'}
      <Redirect to="/challenges/{id}" />
    {:else}
      <LiveGame {...loaded} />
    {/if}
  {/snippet}
</PageLoader>
