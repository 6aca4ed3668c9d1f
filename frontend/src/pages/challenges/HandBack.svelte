<!-- @component The button that returns a borrowed tab to the browser's own login. -->
<script lang="ts">
  import { handBack } from '../../api/handover';
  import { handedOver } from '../../api/identity.svelte';
  import { current, lastUser } from '../../api/user.svelte';
  import Dialog from '../../ui/Dialog.svelte';

  const firstPlayer = handedOver.get()?.player;
  const owner = lastUser.get();
  const account = owner?.guest === false ? owner.username : undefined;
  /** A seat can be taken again, but this tab holds a guest's only key. */
  const losesGuest = $derived(current.user && !current.user.seat);
  const label = $derived.by(() => {
    if (current.user?.seat) return 'Leave this seat';
    return account || firstPlayer ? `Hand back to ${account ?? firstPlayer}` : 'Hand this tab back';
  });

  let asking = $state(false);
</script>

<button class="button" onclick={() => (losesGuest || firstPlayer ? (asking = true) : handBack())}>
  {label}
</button>

{#if asking}
  <Dialog title="Hand this tab back?" onclose={() => (asking = false)}>
    {#if firstPlayer}
      <p>Whatever is played next counts as <b><bdi>{firstPlayer}</bdi></b>, so it must be them.</p>
    {/if}
    {#if losesGuest}
      <p>The guest in this tab keeps their results, but cannot come back to play on.</p>
    {/if}
    <div class="row">
      <button class="button" onclick={() => (asking = false)}>Not yet</button>
      <button class="button primary" onclick={handBack}>Hand it back</button>
    </div>
  </Dialog>
{/if}

<style>
  button {
    overflow-wrap: anywhere;
  }
</style>
