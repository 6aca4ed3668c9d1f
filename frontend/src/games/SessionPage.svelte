<!-- @component Fetches a game session and its game for a page, or is the page that says why not. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { fetchEntry, type Entry } from '$lib/api/challenges';
  import { api } from '$lib/api/client';
  import { hasCode } from '$lib/api/errors';
  import type { Session } from '$lib/api/games';
  import { asUser } from '$lib/identity/user';
  import { links } from '$lib/links';
  import LoadFailed from '$lib/ui/LoadFailed.svelte';
  import Loading from '$lib/ui/Loading.svelte';
  import Redirect from '$lib/ui/Redirect.svelte';
  import NoBoard from './NoBoard.svelte';
  import { loadGame, NoBoardError, type PlayableGame } from './registry';

  interface Props {
    id: string;
    children: Snippet<[Session, PlayableGame, Entry | undefined]>;
  }
  const { id, children }: Props = $props();

  async function load() {
    const session = await asUser(() => api.get('/sessions/{id}', { path: { id }, retry: true }));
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
    <Redirect to={links.live(entry.challenge.id)} />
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
