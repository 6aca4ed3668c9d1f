<!-- @component Fetches a game session and its game for a page, or is the page that says why not. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { fetchEntry, type Entry } from '../api/challenges';
  import { api, hasCode } from '../api/client';
  import type { Session } from '../api/games';
  import { withRetry } from '../api/retry.svelte';
  import { asUser } from '../api/user.svelte';
  import LoadFailed from '../ui/LoadFailed.svelte';
  import Loading from '../ui/Loading.svelte';
  import Redirect from '../ui/Redirect.svelte';
  import NoBoard from './NoBoard.svelte';
  import { loadGame, NoBoardError, type PlayableGame } from './registry';

  interface Props {
    id: string;
    children: Snippet<[Session, PlayableGame, Entry | undefined]>;
  }
  const { id, children }: Props = $props();

  async function load() {
    const params = { path: { id } };
    const session = await asUser(() =>
      withRetry(({ signal }) => api.GET('/api/v1/sessions/{id}', { params, signal })),
    );
    const [game, entry] = await Promise.all([
      loadGame(session.game),
      session.challenge ? fetchEntry(session.challenge) : undefined,
    ]);
    return { session, game, entry };
  }
</script>

{#await load()}
  <Loading />
{:then { session, game, entry }}
  {#if entry?.challenge.pace === 'live' && entry.challenge.status === 'open'}
    <Redirect to="/live/{entry.challenge.id}" />
  {:else}
    {@render children(session, game, entry)}
  {/if}
{:catch error}
  {#if hasCode(error, 'not_found')}
    {#await import('./NotYourGame.svelte') then { default: NotYourGame }}<NotYourGame
      />{:catch}<LoadFailed />{/await}
  {:else if error instanceof NoBoardError}
    <NoBoard />
  {:else}
    <LoadFailed />
  {/if}
{/await}
