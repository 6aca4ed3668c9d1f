<script lang="ts">
  import { current } from '../api/user.svelte';
  import { supportedGames } from '../games/registry';
  import Loader from '../ui/Loader.svelte';
  import Page from '../ui/Page.svelte';
  import NewChallenge from './authoring/NewChallenge.svelte';
  import OwnChallenges from './authoring/OwnChallenges.svelte';
</script>

<Page
  title="Challenge a friend"
  subtitle="One secret, one game each, and a link that gives nothing away. Friendships usually recover."
>
  <Loader load={supportedGames}>
    {#snippet children(games)}
      <NewChallenge {games} />
      {#if current.user}<OwnChallenges {games} />{/if}
    {/snippet}
  </Loader>
</Page>
