<!-- @component Gives one player longer, or another go at a `round`, which may need longer too. -->
<script lang="ts">
  import { changePlayer, type Challenge } from '$lib/api/challenges';
  import { api } from '$lib/api/client';
  import { t, tc } from '$lib/i18n';
  import { deadlineFrom, endOfDay } from '$lib/ui/deadlines';
  import FormDialog from '$lib/ui/FormDialog.svelte';
  import DeadlineField from '../form/DeadlineField.svelte';
  import type { Player } from './marks';

  interface Props {
    challenge: Challenge;
    player: Player;
    round?: number;
    onchange: () => Promise<unknown>;
    onclose: () => void;
  }
  const { challenge, player, round, onchange, onclose }: Props = $props();
  const needsTime = $derived(!round || !player.open);

  let deadline = $derived(endOfDay(7, challenge.ends_at));

  async function save() {
    const path = { id: challenge.id, player: player.player };
    if (needsTime) await changePlayer(path.id, path.player, { ends_at: deadlineFrom(deadline) });
    if (round) {
      const request = { path, body: { round }, retry: true };
      await api.post('/challenges/{id}/players/{player}/retries', request);
    }
    await onchange();
  }
</script>

<FormDialog
  title={round
    ? t('Another go for {name}', { name: player.name })
    : tc('title: more time for a player', 'Longer for {name}', { name: player.name })}
  action={round ? t('Give another go') : tc('button: more time for one player', 'Give them longer')}
  onsubmit={save}
  {onclose}
>
  {#if round}
    <p>
      {t(
        'Their game of round {round} stops counting, and the next one counts in its place. The report keeps both. Nobody else is affected.',
        { round },
      )}
    </p>
  {:else}
    <p>
      {t(
        'Nobody else is affected. A game that was late stays late, unless you give them another go.',
      )}
    </p>
  {/if}
  {#if needsTime}<DeadlineField
      bind:deadline
      none={tc('a deadline: the same as other players have', 'As the others')}
    />{/if}
</FormDialog>
