<script lang="ts">
  import AuthorOnly from './AuthorOnly.svelte';
  import Dashboard from './manage/Dashboard.svelte';

  const { id }: { id: string } = $props();
</script>

<AuthorOnly {id}>
  {#snippet children(challenge, game)}<Dashboard loaded={challenge} {game} />{/snippet}
</AuthorOnly>
