<script lang="ts">
  import PageLoader from '../ui/PageLoader.svelte';
  import Redirect from '../ui/Redirect.svelte';
  import ChallengeGone from './challenges/ChallengeGone.svelte';
  import ChallengePage from './challenges/ChallengePage.svelte';
  import { loadChallengeDetails, type ChallengeDetails } from './challenges/details';

  const { id }: { id: string } = $props();

  let details = $state.raw<ChallengeDetails>();

  // The page stays up while it loads again, so that the focus and the scroll stay too.
  async function load() {
    details = await loadChallengeDetails(id);
  }
</script>

<PageLoader {load}>
  {#if details?.challenge.pace === 'live'}
    <Redirect to="/live/{id}" />
  {:else if details}
    <ChallengePage {details} reload={load} />
  {:else}
    <ChallengeGone />
  {/if}
</PageLoader>
