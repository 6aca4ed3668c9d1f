<script lang="ts">
  import SessionPage from '../games/SessionPage.svelte';
  import GameBoard from '../games/GameBoard.svelte';
  import Redirect from '../ui/Redirect.svelte';

  const { id }: { id: string } = $props();
</script>

<SessionPage {id}>
  {#snippet children(session, game, entry)}
    {#if entry?.challenge.pace === 'live' && entry.challenge.status === 'open'}<Redirect
        to="/live/{entry.challenge.id}"
      />{:else}<GameBoard {session} {game} {entry} />{/if}
  {/snippet}
</SessionPage>
