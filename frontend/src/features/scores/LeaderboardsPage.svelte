<script lang="ts">
  import { listGames } from '$lib/api/games';
  import { current } from '$lib/identity/current.svelte';
  import { links } from '$lib/links';
  import Loader from '$lib/ui/Loader.svelte';
  import Page from '$lib/ui/Page.svelte';
  import Leaderboard from './Leaderboard.svelte';
</script>

<Page title="Leaderboards" subtitle="The names that the house mutters in its sleep.">
  <Loader load={listGames}>
    {#snippet children(games)}
      <Leaderboard {games} />
      <p class="muted">
        Points from ranked games add up, so turning up counts as well as winning. A script can look
        up the house’s phrases: take it all in that spirit.
        {#if current.user?.guest !== false}
          Only players with <a href={links.account()}>an account</a> are listed.
        {/if}
      </p>
    {/snippet}
  </Loader>
</Page>

<style>
  p {
    max-width: 36rem;
    margin-inline: auto;
    text-align: center;
  }
</style>
