<!-- @component Fetches a game session and its game for a page, or is the page that says why not. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { fetchEntry, type Entry } from '$lib/api/challenges';
  import { api } from '$lib/api/client';
  import type { Session } from '$lib/api/games';
  import { withMessages } from '$lib/i18n';
  import { asUser } from '$lib/identity/user';
  import { links } from '$lib/links';
  import LoadFailed from '$lib/ui/LoadFailed.svelte';
  import Redirect from '$lib/ui/Redirect.svelte';
  import PageLoader from './PageLoader.svelte';
  import { loadGame, type PlayableGame } from './registry';

  interface Props {
    id: string;
    children: Snippet<[Session, PlayableGame, Entry | undefined]>;
  }
  const { id, children: page }: Props = $props();

  async function load() {
    const session = await asUser(() => api.get('/sessions/{id}', { path: { id }, retry: true }));
    const [game, entry] = await Promise.all([
      loadGame(session.game),
      session.challenge ? fetchEntry(session.challenge) : undefined,
    ]);
    return { session, game, entry };
  }
</script>

<PageLoader {load}>
  {#snippet children({ session, game, entry })}
    {#if entry?.challenge.pace === 'live' && entry.challenge.status === 'open'}
      <Redirect to={links.live(entry.challenge.id)} />
    {:else}
      {@render page(session, game, entry)}
    {/if}
  {/snippet}
  {#snippet missing()}
    {#await withMessages(() => import('./NotYourGame.svelte')) then { default: NotYourGame }}<NotYourGame
      />{:catch}<LoadFailed />{/await}
  {/snippet}
</PageLoader>
