<!-- @component The host's say over one seat. -->
<script lang="ts">
  import { t } from '$lib/i18n';
  import Checkbox from '$lib/ui/Checkbox.svelte';
  import Choice from '$lib/ui/Choice.svelte';
  import ErrorMessage from '$lib/ui/ErrorMessage.svelte';
  import FormDialog from '$lib/ui/FormDialog.svelte';
  import { Task } from '$lib/ui/task.svelte';
  import TextField from '$lib/ui/TextField.svelte';
  import { SKILLS } from './computers';
  import type { Seat, ShowFeed } from './show.svelte';

  const { feed, seat, onclose }: { feed: ShowFeed; seat: Seat; onclose: () => void } = $props();

  // svelte-ignore state_referenced_locally
  let { name, computer, host_only, no_bankrupt, free_vowels } = $state(seat);
  const removing = new Task();

  function save() {
    const renamed = name === seat.name ? undefined : name;
    return feed.changeSeat(seat.id, {
      name: renamed,
      computer,
      host_only,
      no_bankrupt,
      free_vowels,
    });
  }
</script>

<FormDialog title={t('This seat')} action={t('Save')} onsubmit={save} {onclose}>
  <TextField label={t('Name')} name="name" required maxlength={24} bind:value={name} />
  {#if computer}
    <Choice label={t('Level')} options={SKILLS} bind:value={computer} />
  {:else}
    <Checkbox
      label={t('No Bankrupt')}
      note={t('The wheel never stops there.')}
      bind:checked={no_bankrupt}
    />
    <Checkbox label={t('Free vowels')} note={t('They cost nothing.')} bind:checked={free_vowels} />
    {#if seat.players}
      <Checkbox
        label={t('Phones only watch')}
        note={t('They tell you their move, and you make it.')}
        bind:checked={host_only}
      />
    {/if}
  {/if}
  {#if feed.show.status === 'lobby'}
    <button
      type="button"
      class="button destructive"
      onclick={() => removing.run(() => feed.removeSeat(seat.id).then(onclose))}
    >
      {t('Remove this seat')}
    </button>
    <ErrorMessage error={removing.error} />
  {/if}
</FormDialog>
