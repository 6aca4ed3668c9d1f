<script lang="ts">
  import { links } from '$lib/links';
  import Page from '$lib/ui/Page.svelte';
</script>

<Page
  title="No board for this one"
  subtitle="The house plays this game, but not in the browser."
  narrow
>
  <p>A program can play it through <a href={links.docs()}>the API</a>.</p>
  <a class="button primary" href={links.home()}>Back to the parlour</a>
</Page>
