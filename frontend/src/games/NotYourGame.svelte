<!-- @component Stands in for a game that is missing or somebody else's, as Back finds on a shared device. -->
<script lang="ts">
  import WhoIsPlaying from '../devices/WhoIsPlaying.svelte';
  import HostMessage from '../ui/HostMessage.svelte';
  import Page from '../ui/Page.svelte';
</script>

<Page title="No such room" narrow>
  <HostMessage says="You have no game at this address. A game opens only for the one who plays it.">
    <a class="button primary" href="/">Back to the parlour</a>
    <a class="button" href="/join">Type my code</a>
  </HostMessage>
  <WhoIsPlaying />
</Page>
