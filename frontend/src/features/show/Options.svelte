<!-- @component What the host can do while the show is on. -->
<script lang="ts">
  import { sharedAddress } from '$lib/api/server.svelte';
  import { links } from '$lib/links';
  import Confirm from '$lib/ui/Confirm.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import { SKILLS } from './computers';
  import SeatDialog from './SeatDialog.svelte';
  import type { Seat, ShowFeed } from './show.svelte';

  const { feed, seats, onclose }: { feed: ShowFeed; seats: Seat[]; onclose: () => void } = $props();

  let seat = $state.raw<Seat>();
  let ending = $state(false);
</script>

{#if seat}
  <SeatDialog {feed} {seat} {onclose} />
{:else if ending}
  <Confirm title="End the show?" action="End it" onconfirm={() => feed.close()} {onclose}>
    <p>The banks stand as they are, and this round goes to nobody.</p>
  </Confirm>
{:else}
  <Dialog title="Options" {onclose}>
    <button class="button primary" onclick={onclose}>On with the show</button>
    <p>Choose a seat to rename it, to give a young player a hand, or to set a computer’s level.</p>
    <div class="row fill">
      {#each seats as each (each.id)}
        <button class="button" onclick={() => (seat = each)}>
          <bdi>{each.name}</bdi>
          <small>{SKILLS.find(({ value }) => value === each.computer)?.text}</small>
        </button>
      {/each}
    </div>
    <p class="muted">
      To watch on another screen, go to <b translate="no">{sharedAddress.host}{links.join()}</b> and
      type <b translate="no">{feed.show.code}</b>.
    </p>
    <button class="button destructive" onclick={() => (ending = true)}>End the show</button>
  </Dialog>
{/if}
