<script lang="ts">
  import Page from './Page.svelte';
</script>

<Page title="The door is stuck" subtitle="This page did not arrive. The line may be down." narrow>
  <button class="button primary" onclick={() => location.reload()}>Try again</button>
</Page>
