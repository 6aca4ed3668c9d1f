<script lang="ts">
  import { loadUser } from '../api/user.svelte';
  import { supportedGames } from '../games/registry';
  import HostMessage from '../ui/HostMessage.svelte';
  import Loader from '../ui/Loader.svelte';
  import Page from '../ui/Page.svelte';
  import Calendar from './dailies/Calendar.svelte';

  // A calendar is a user's, and a visitor becomes a guest only by asking for one.
  let asked = $state(false);
</script>

<Page title="Your calendar" narrow>
  <Loader load={() => Promise.all([supportedGames(), loadUser()])}>
    {#snippet children([games, user])}
      {#if user || asked}
        <Calendar {games} />
      {:else}
        <HostMessage says="A clean slate. Each daily puzzle that you play will be marked here.">
          <a class="button primary" href="/">Today’s puzzles</a>
          <button class="button" onclick={() => (asked = true)}>Play a past one</button>
        </HostMessage>
      {/if}
    {/snippet}
  </Loader>
</Page>
