<!-- @component One player: their totals, their slip, and renaming or removing them. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { removePlayer, renamePlayer, type Challenge } from '$lib/api/challenges';
  import { links } from '$lib/links';
  import Confirm from '$lib/ui/Confirm.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import Form from '$lib/ui/Form.svelte';
  import TextField from '$lib/ui/TextField.svelte';
  import { count } from '$lib/ui/words';
  import type { Player } from './marks';

  interface Props {
    player: Player;
    challenge: Challenge;
    onchange: () => Promise<unknown>;
    onclose: () => void;
  }
  const { player, challenge, onchange, onclose }: Props = $props();

  let name = $state(untrack(() => player.name));
  let removing = $state(false);

  async function changeBy(request: Promise<unknown>) {
    await request;
    await onchange();
    onclose();
  }

  const rename = () => changeBy(renamePlayer(challenge.id, player.player, name));
  const remove = () => changeBy(removePlayer(challenge.id, player.player));
</script>

{#if removing}
  <Confirm title="Remove {player.name}?" action="Remove them" onconfirm={remove} {onclose}>
    <p>
      Their results leave the report for good.
      {challenge.by_roster
        ? 'Their slip stops working.'
        : 'Lock the door too, or they could come back as somebody new.'}
    </p>
  </Confirm>
{:else}
  <Dialog title={player.name} {onclose}>
    <p>
      {#if player.played}
        Solved {player.won} of {player.played} in time, with {count(player.hints, 'hint')}, for
        {count(player.points, 'point')}.
      {:else}
        No round finished in time so far.
      {/if}
    </p>
    <div class="row fill gap-2">
      <button class="button" onclick={onclose}>Close</button>
      {#if challenge.by_roster}
        <a class="button" href={links.slips(challenge.id, [player.player])}> See their code </a>
      {/if}
      <button class="button destructive" onclick={() => (removing = true)}>Remove</button>
    </div>
    <Form action="Rename" variant="plain" onsubmit={rename}>
      <TextField
        label="Name"
        note="They cannot change it back."
        name="name"
        maxlength={80}
        required
        bind:value={name}
      />
    </Form>
  </Dialog>
{/if}

<style>
  .row > * {
    padding-inline: var(--space-2);
  }
</style>
