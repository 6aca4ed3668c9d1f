<script lang="ts">
  import { links } from '$lib/links';
  import { navigate } from '$lib/router.svelte';
  import Loader from '$lib/ui/Loader.svelte';
  import Page from '$lib/ui/Page.svelte';
  import { supportedGames } from '$games/registry';
  import SetupForm from './SetupForm.svelte';
</script>

<Page title="Play together" subtitle="One secret, one clock, and everybody on their own phone.">
  <Loader load={supportedGames}>
    {#snippet children(games)}<div class="panel">
        <SetupForm {games} oncreated={(id) => navigate(links.live(id), { replace: true })} />
      </div>{/snippet}
  </Loader>
  <p class="muted centred">
    Put this page on a television, or run it from your phone. Nobody needs an account.
  </p>
</Page>

<style>
  .panel {
    width: min(100%, 37rem);
    margin-inline: auto;
  }
</style>
