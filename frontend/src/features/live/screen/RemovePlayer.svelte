<!-- @component Removes a player, or renames one whose only offence is their name. -->
<script lang="ts">
  import { changePlayer, removePlayer, type Challenge } from '$lib/api/challenges';
  import Dialog from '$lib/ui/Dialog.svelte';
  import Form from '$lib/ui/Form.svelte';
  import FormDialog from '$lib/ui/FormDialog.svelte';
  import TextField from '$lib/ui/TextField.svelte';
  import type { Player } from '../rounds';

  interface Props {
    challenge: Challenge;
    player: Player;
    onclose: () => void;
  }
  const { challenge, player, onclose }: Props = $props();

  let renaming = $state(false);
  let name = $state('');

  const rename = () => changePlayer(challenge.id, player.player, { name: name.trim() });
  const remove = () => removePlayer(challenge.id, player.player).then(onclose);
</script>

{#if renaming}
  <FormDialog
    title="Rename this player"
    action="Rename them"
    cancel="Leave it"
    onsubmit={rename}
    {onclose}
  >
    <TextField
      label="Their new name"
      note="They keep their points, and cannot change it back."
      name="name"
      maxlength={24}
      required
      focused
      bind:value={name}
    />
  </FormDialog>
{:else}
  <Dialog title="Remove this player?" {onclose}>
    <Form action="Remove them" variant="danger" onsubmit={remove}>
      <p>
        <bdi>{player.name}</bdi> leaves this game, and their points go too.
        {#if !challenge.group}Lock the door in Options, or they could come back as somebody new.{/if}
      </p>
      <button type="button" class="button" onclick={onclose}>No, let them stay</button>
      <button type="button" class="button" onclick={() => (renaming = true)}>
        Rename them instead
      </button>
    </Form>
  </Dialog>
{/if}
