<script lang="ts">
  import AuthorOnly from './authoring/AuthorOnly.svelte';
  import Dashboard from './authoring/manage/Dashboard.svelte';

  const { id }: { id: string } = $props();
</script>

<AuthorOnly {id}>
  {#snippet children(challenge, game)}<Dashboard loaded={challenge} {game} />{/snippet}
</AuthorOnly>
