<!-- @component A live game has been deleted. Whoever was in a round of it goes on at their own board. -->
<script lang="ts">
  import { api } from '$lib/api/client';
  import { current } from '$lib/identity/current.svelte';
  import { links } from '$lib/links';
  import Redirect from '$lib/ui/Redirect.svelte';
  import PageLoader from '$games/PageLoader.svelte';
  import ChallengeGone from '$features/challenges/ChallengeGone.svelte';
  import type { Round } from './rounds';

  const { round }: { round: Round | null } = $props();

  /** Its game may no longer name the challenge, but it began when the round opened. */
  async function load() {
    if (!round?.open || !current.user) return;
    const { items } = await api.get('/sessions', { query: { status: 'playing' }, retry: true });
    return items.find(({ created_at }) => created_at === round.opened_at);
  }
</script>

<PageLoader {load}>
  {#snippet children(game)}
    {#if game}<Redirect to={links.game(game.id)} />{:else}<ChallengeGone />{/if}
  {/snippet}
</PageLoader>
