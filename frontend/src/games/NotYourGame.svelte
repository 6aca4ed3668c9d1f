<!-- @component Stands in for a game that is missing or somebody else's. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { lastSeat } from '../api/handover';
  import { current } from '../api/user.svelte';
  import { navigate } from '../router.svelte';
  import HostMessage from '../ui/HostMessage.svelte';
  import NotFound from '../ui/NotFound.svelte';
  import Page from '../ui/Page.svelte';

  const seatOf = lastSeat.get();

  // Going Back in a borrowed tab finds the boards of those who had it before.
  onMount(() => current.tab && navigate(`/challenges/${current.tab.challenge}`, { replace: true }));
</script>

{#if current.tab}
  <!-- It is on its way to the challenge. -->
{:else if seatOf}
  <Page title="Is this your game?" narrow>
    <HostMessage
      says="A game opens only for the one who plays it. If you came in with your own code, type it again: everything is as you left it."
    >
      <a class="button primary" href="/challenges/{seatOf}">Type my code</a>
      <a class="button" href="/">Back to the parlour</a>
    </HostMessage>
  </Page>
{:else}
  <NotFound
    subtitle="You have no game at this address. A game opens only for the one who plays it."
  />
{/if}
