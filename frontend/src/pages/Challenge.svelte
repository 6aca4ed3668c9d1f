<script lang="ts">
  import HostMessage from '../ui/HostMessage.svelte';
  import Page from '../ui/Page.svelte';
  import PageLoader from '../ui/PageLoader.svelte';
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
  {#if details}
    <ChallengePage {details} reload={load} />
  {:else}
    <Page title="This challenge has gone" narrow>
      <HostMessage
        says="Whoever set it has put it away, or the link is not quite right. It is nothing that you did."
      >
        <a class="button primary" href="/join">I have another code</a>
        <a class="button" href="/">Back to the parlour</a>
      </HostMessage>
    </Page>
  {/if}
</PageLoader>
