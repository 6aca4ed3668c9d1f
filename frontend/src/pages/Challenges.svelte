<script lang="ts">
  import { current, loadUser } from '../api/user.svelte';
  import { supportedGames } from '../games/registry';
  import Loader from '../ui/Loader.svelte';
  import Page from '../ui/Page.svelte';
  import NewChallenge from './authoring/form/NewChallenge.svelte';
  import OwnChallenges from './authoring/OwnChallenges.svelte';
</script>

<Page
  title="Set a challenge"
  subtitle="One secret for a friend, or a week’s words for a class. I shall do the marking."
>
  <Loader load={() => Promise.all([supportedGames(), loadUser()])}>
    {#snippet children([games])}
      <NewChallenge {games} />
      {#if current.user}<OwnChallenges {games} />{/if}
    {/snippet}
  </Loader>
</Page>
