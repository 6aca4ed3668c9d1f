<script lang="ts">
  import { supportedGames } from '../games/registry';
  import Loader from '../ui/Loader.svelte';
  import Page from '../ui/Page.svelte';
  import Calendar from './dailies/Calendar.svelte';
</script>

<Page title="Your calendar" narrow>
  <Loader load={supportedGames}>
    {#snippet children(games)}<Calendar {games} />{/snippet}
  </Loader>
</Page>
