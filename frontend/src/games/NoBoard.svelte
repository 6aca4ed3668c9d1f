<script lang="ts">
  import Page from '../ui/Page.svelte';
</script>

<Page
  title="No board for this one"
  subtitle="The house plays this game, but not in the browser."
  narrow
>
  <p>A program can play it through <a href="/docs">the API</a>.</p>
  <a class="button primary" href="/">Back to the parlour</a>
</Page>
