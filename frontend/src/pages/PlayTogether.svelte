<script lang="ts">
  import { supportedGames } from '../games/registry';
  import { navigate } from '../router.svelte';
  import Loader from '../ui/Loader.svelte';
  import Page from '../ui/Page.svelte';
  import SetupForm from './live/SetupForm.svelte';
</script>

<Page title="Play together" subtitle="One secret, one clock, and everybody on their own phone.">
  <Loader load={supportedGames}>
    {#snippet children(games)}<div class="panel">
        <SetupForm {games} oncreated={(id) => navigate(`/live/${id}`, { replace: true })} />
      </div>{/snippet}
  </Loader>
  <p class="muted">
    Put this page on a television, or run it from your phone. Nobody needs an account.
  </p>
</Page>

<style>
  .panel {
    width: min(100%, 37rem);
    margin-inline: auto;
  }

  p {
    text-align: center;
    text-wrap: balance;
  }
</style>
