<script lang="ts">
  import { current, loadUser } from '../api/user.svelte';
  import { supportedGames } from '../games/registry';
  import Icon from '../ui/Icon.svelte';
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
    {#snippet children([games, user])}
      {#if user}<a class="button quiet small" href="#yours">
          Your challenges<Icon name="down" />
        </a>{/if}
      <NewChallenge {games} />
      {#if current.user}<div id="yours"><OwnChallenges {games} /></div>{/if}
    {/snippet}
  </Loader>
</Page>

<style>
  a {
    justify-self: end;
    margin-block: calc(-1 * var(--space-4));
  }
</style>
