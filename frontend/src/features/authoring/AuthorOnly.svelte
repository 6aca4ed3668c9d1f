<!-- @component Fetches a challenge for its author. Anybody else is told whose page this is. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Challenge } from '$lib/api/challenges';
  import { api } from '$lib/api/client';
  import { t } from '$lib/i18n';
  import { loadUser } from '$lib/identity/user';
  import WhoIsPlaying from '$lib/identity/WhoIsPlaying.svelte';
  import { links } from '$lib/links';
  import { here } from '$lib/router.svelte';
  import HostMessage from '$lib/ui/HostMessage.svelte';
  import Page from '$lib/ui/Page.svelte';
  import type { LoadedGame } from '$games/interface';
  import PageLoader from '$games/PageLoader.svelte';
  import { loadGame } from '$games/registry';

  const {
    id,
    children: page,
  }: { id: string; children: Snippet<[challenge: Challenge, game: LoadedGame]> } = $props();

  async function load() {
    const challenge = await api.get('/challenges/{id}', { path: { id } });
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
      <Page title={t('For its author only')} narrow>
        <HostMessage
          says={t(
            'Only whoever set this challenge may see this page. If that was you, use the account or the browser that you set it with.',
          )}
        >
          <a class="button primary" href={links.challenge(id)}>{t('Go to the challenge')}</a>
          {#if user?.guest !== false}<a class="button" href={links.logIn(here())}>
              {t('Log in')}
            </a>{/if}
        </HostMessage>
        <WhoIsPlaying />
      </Page>
    {/if}
  {/snippet}
</PageLoader>
