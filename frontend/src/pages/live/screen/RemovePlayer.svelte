<script lang="ts">
  import type { Challenge } from '../../../api/challenges';
  import Dialog from '../../../ui/Dialog.svelte';
  import Form from '../../../ui/Form.svelte';
  import { removePlayer } from '../requests';
  import type { Player } from '../rounds';

  interface Props {
    challenge: Challenge;
    player: Player;
    onclose: () => void;
  }
  const { challenge, player, onclose }: Props = $props();

  async function remove() {
    await removePlayer(challenge.id, player.player);
    onclose();
  }
</script>

<Dialog title="Remove {player.name}?" {onclose}>
  <Form action="Remove them" variant="danger" onsubmit={remove}>
    <p>
      They leave this game, with their points.
      {#if challenge.code}Lock the door in Options, or they could come back as somebody new.{/if}
    </p>
    <button type="button" class="button" onclick={onclose}>No, let them stay</button>
  </Form>
</Dialog>
