<script lang="ts">
  import AuthorOnly from './authoring/AuthorOnly.svelte';
  import Dashboard from './authoring/manage/Dashboard.svelte';

  const { id }: { id: string } = $props();
</script>

<AuthorOnly {id}>
  {#snippet children(challenge, game, drawn)}<Dashboard
      loaded={challenge}
      {game}
      {drawn}
    />{/snippet}
</AuthorOnly>
