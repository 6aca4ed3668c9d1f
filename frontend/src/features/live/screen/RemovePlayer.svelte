<!-- @component Removes a player, or renames one whose only offence is their name. -->
<script lang="ts">
  import { changePlayer, removePlayer, type Challenge } from '$lib/api/challenges';
  import { rich, t, tc } from '$lib/i18n';
  import Rich from '$lib/i18n/Rich.svelte';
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
    title={t('Rename this player')}
    action={tc('button: rename one person', 'Rename them')}
    cancel={tc('button: keep the name as it is', 'Leave it')}
    onsubmit={rename}
    {onclose}
  >
    <TextField
      label={t('Their new name')}
      note={t('They keep their points, and cannot change it back.')}
      name="name"
      maxlength={24}
      required
      focused
      bind:value={name}
    />
  </FormDialog>
{:else}
  <Dialog title={t('Remove this player?')} {onclose}>
    <Form
      action={tc('button: remove one person', 'Remove them')}
      variant="danger"
      onsubmit={remove}
    >
      <p>
        <Rich
          text={rich('<bdi>{name}</bdi> leaves this game, and their points go too.', {
            name: player.name,
          })}
        />
        {#if !challenge.group}{t(
            'Lock the door in Options, or they could come back as somebody new.',
          )}{/if}
      </p>
      <button type="button" class="button" onclick={onclose}>{t('No, let them stay')}</button>
      <button type="button" class="button" onclick={() => (renaming = true)}>
        {t('Rename them instead')}
      </button>
    </Form>
  </Dialog>
{/if}
