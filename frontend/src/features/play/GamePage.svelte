<script lang="ts">
  import SessionPage from '$games/SessionPage.svelte';
  import GameBoard from '$games/GameBoard.svelte';

  const { id }: { id: string } = $props();
</script>

<SessionPage {id}>
  {#snippet children(session, game, entry)}
    <GameBoard {session} {game} {entry} />
  {/snippet}
</SessionPage>
