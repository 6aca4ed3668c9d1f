<script lang="ts">
  import { links } from '$lib/links';
  import Redirect from '$lib/ui/Redirect.svelte';
  import PageLoader from '$games/PageLoader.svelte';
  import ChallengeGone from './ChallengeGone.svelte';
  import { loadChallengeDetails, type ChallengeDetails } from './participation';
  import PlayerView from './PlayerView.svelte';

  const { id }: { id: string } = $props();

  let details = $state.raw<ChallengeDetails>();

  // The page stays up while it loads again, so that the focus and the scroll stay too.
  async function load() {
    details = await loadChallengeDetails(id);
  }
</script>

<PageLoader {load}>
  {#if details?.challenge.pace === 'live'}
    <Redirect to={links.live(id)} />
  {:else if details?.currentDaily && details.challenge.date! > details.currentDaily.date!}
    <Redirect
      to={links.daily(details.challenge.game, details.challenge.date!, details.challenge.language)}
    />
  {:else if details}
    <PlayerView {details} reload={load} />
  {:else}
    <ChallengeGone />
  {/if}
</PageLoader>
