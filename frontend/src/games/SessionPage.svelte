<!-- @component Fetches a game session and its game for a page, or is the page that says why not. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { api, hasCode } from '../api/client';
  import type { Session } from '../api/games';
  import { withRetry } from '../api/retry.svelte';
  import { asUser } from '../api/user.svelte';
  import NotFound from '../ui/NotFound.svelte';
  import LoadFailed from '../ui/LoadFailed.svelte';
  import Loading from '../ui/Loading.svelte';
  import NoBoard from './NoBoard.svelte';
  import { loadGame, NoBoardError, type PlayableGame } from './registry';

  const { id, children }: { id: string; children: Snippet<[Session, PlayableGame]> } = $props();

  async function load() {
    const params = { path: { id } };
    const session = await asUser(() =>
      withRetry(({ signal }) => api.GET('/api/v1/sessions/{id}', { params, signal })),
    );
    return { session, game: await loadGame(session.game) };
  }
</script>

{#await load()}
  <Loading />
{:then { session, game }}
  {@render children(session, game)}
{:catch error}
  {#if hasCode(error, 'not_found')}
    <NotFound
      subtitle="You have no game at this address. A game opens only for the one who plays it."
    />
  {:else if error instanceof NoBoardError}
    <NoBoard />
  {:else}
    <LoadFailed />
  {/if}
{/await}
