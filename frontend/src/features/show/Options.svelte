<!-- @component What the host can do while the show is on. -->
<script lang="ts">
  import { sharedAddress } from '$lib/api/server.svelte';
  import { rich, t, tc } from '$lib/i18n';
  import Rich from '$lib/i18n/Rich.svelte';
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
  <Confirm
    title={t('End the show?')}
    action={tc('button: end the show', 'End it')}
    onconfirm={() => feed.close()}
    {onclose}
  >
    <p>{t('The banks stand as they are, and this round goes to nobody.')}</p>
  </Confirm>
{:else}
  <Dialog title={t('Options')} {onclose}>
    <button class="button primary" onclick={onclose}>{t('On with the show')}</button>
    <p>
      {t(
        'Choose a seat to rename it, give it a hand, turn its phones off, or set a computer’s level.',
      )}
    </p>
    <div class="row fill">
      {#each seats as each (each.id)}
        <button class="button" onclick={() => (seat = each)}>
          <bdi>{each.name}</bdi>
          <small>{SKILLS.find(({ value }) => value === each.computer)?.text}</small>
        </button>
      {/each}
    </div>
    <p class="muted">
      <Rich
        text={rich('To watch on another screen, go to <b>{address}</b> and type <b>{code}</b>.', {
          address: sharedAddress.host + links.join(),
          code: feed.show.code,
        })}
      />
    </p>
    <button class="button destructive" onclick={() => (ending = true)}>{t('End the show')}</button>
  </Dialog>
{/if}
