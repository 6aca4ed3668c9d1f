<!-- @component Fetches a challenge for its author. Anybody else is told whose page this is. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { api, call } from '../../api/client';
  import { loadUser } from '../../api/user.svelte';
  import WhoIsPlaying from '../../devices/WhoIsPlaying.svelte';
  import type { LoadedGame } from '../../games/interface';
  import { loadGame } from '../../games/registry';
  import { returnHere } from '../../router.svelte';
  import HostMessage from '../../ui/HostMessage.svelte';
  import Page from '../../ui/Page.svelte';
  import PageLoader from '../../ui/PageLoader.svelte';
  import { pathOf, type Challenge } from './challenge';

  const {
    id,
    children: page,
  }: { id: string; children: Snippet<[challenge: Challenge, game: LoadedGame]> } = $props();

  async function load() {
    const challenge = await call(api.GET('/api/v1/challenges/{id}', pathOf({ id })));
    const [game, user] = await Promise.all([loadGame(challenge.game), loadUser()]);
    const isAuthor = challenge.author === user?.username;
    return { challenge, game, user, isAuthor };
  }
</script>

<PageLoader {load}>
  {#snippet children({ challenge, game, user, isAuthor })}
    {#if isAuthor}
      {@render page(challenge, game)}
    {:else}
      <Page title="For its author only" narrow>
        <HostMessage
          says="Only whoever set this challenge may see this page. If that was you, use the account or the browser that you set it with."
        >
          <a class="button primary" href="/challenges/{id}">Go to the challenge</a>
          {#if user?.guest !== false}<a class="button" href="/login{returnHere()}">Log in</a>{/if}
        </HostMessage>
        <WhoIsPlaying />
      </Page>
    {/if}
  {/snippet}
</PageLoader>
