<script lang="ts">
  import { upgrade } from '../upgrade.svelte';
  import Loading from './Loading.svelte';
  import Page from './Page.svelte';
</script>

{#if upgrade.likely}
  <Loading />
{:else}
  <Page title="The door is stuck" subtitle="This page did not arrive. The line may be down." narrow>
    <button class="button primary" onclick={() => location.reload()}>Try again</button>
  </Page>
{/if}
