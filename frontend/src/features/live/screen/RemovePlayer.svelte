<!-- @component Removes a player, or renames one whose only offence is their name. -->
<script lang="ts">
  import { removePlayer, renamePlayer, type Challenge } from '$lib/api/challenges';
  import Dialog from '$lib/ui/Dialog.svelte';
  import Form from '$lib/ui/Form.svelte';
  import type { Player } from '../rounds';

  interface Props {
    challenge: Challenge;
    player: Player;
    onclose: () => void;
  }
  const { challenge, player, onclose }: Props = $props();

  let renaming = $state(false);
  let name = $state('');

  async function rename() {
    await renamePlayer(challenge.id, player.player, name.trim());
    onclose();
  }

  async function remove() {
    await removePlayer(challenge.id, player.player);
    onclose();
  }
</script>

<Dialog title={renaming ? 'Rename this player' : 'Remove this player?'} {onclose}>
  {#if renaming}
    <Form action="Rename them" onsubmit={rename}>
      <label class="field">
        Their new name
        <input
          name="name"
          maxlength="24"
          autocomplete="off"
          required
          bind:value={name}
          {@attach (field) => field.focus()}
        />
        <small>They keep their points, and cannot change it back.</small>
      </label>
    </Form>
    <button class="button quiet" onclick={onclose}>Leave it</button>
  {:else}
    <Form action="Remove them" variant="danger" onsubmit={remove}>
      <p>
        <bdi>{player.name}</bdi> leaves this game, and their points go too.
        {#if challenge.code}Lock the door in Options, or they could come back as somebody new.{/if}
      </p>
      <button type="button" class="button" onclick={onclose}>No, let them stay</button>
      <button type="button" class="button" onclick={() => (renaming = true)}>
        Rename them instead
      </button>
    </Form>
  {/if}
</Dialog>
