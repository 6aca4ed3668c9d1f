<script lang="ts">
  import { fetchGroup } from '$lib/api/groups';
  import { t } from '$lib/i18n';
  import { links } from '$lib/links';
  import { address, navigate } from '$lib/router.svelte';
  import Loader from '$lib/ui/Loader.svelte';
  import Page from '$lib/ui/Page.svelte';
  import { supportedGames } from '$games/registry';
  import WaysToPlay from '$features/room/WaysToPlay.svelte';
  import SetupForm from './SetupForm.svelte';

  const id = address.searchParams.get('group');
  const load = () => Promise.all([supportedGames(), id ? fetchGroup(id) : undefined]);
</script>

<Page
  title={t('Play together')}
  subtitle={t('One secret, one clock, and everybody on their own phone.')}
>
  <Loader {load}>
    {#snippet children([games, group])}<div class="panel stack">
        <WaysToPlay current="race" />
        <SetupForm
          {games}
          {group}
          oncreated={(id) => navigate(links.live(id), { replace: true })}
        />
      </div>{/snippet}
  </Loader>
  <p class="muted centred">
    {t('Put this page on a television, or run it from your phone. Nobody needs an account.')}
  </p>
</Page>

<style>
  .panel {
    width: min(100%, 37rem);
    margin-inline: auto;
  }
</style>
