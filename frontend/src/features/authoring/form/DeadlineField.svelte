<script lang="ts">
  import { untrack } from 'svelte';
  import { rich, t, tc } from '$lib/i18n';
  import Rich from '$lib/i18n/Rich.svelte';
  import Choice from '$lib/ui/Choice.svelte';
  import { momentOf } from '$lib/ui/dates';
  import { endOfDay } from '$lib/ui/deadlines';

  let {
    deadline = $bindable(),
    none = tc('a deadline: none', 'No end'),
  }: { deadline: string; none?: string } = $props();

  const OTHER = 'other';
  // A tap fixes the moment, so that a form sent twice asks for the same thing twice.
  const PRESETS = $derived([
    { value: '', text: none },
    { value: endOfDay(0), text: tc('a deadline', 'Tonight') },
    { value: endOfDay(1), text: tc('a deadline', 'Tomorrow') },
    { value: endOfDay(7), text: t('In a week') },
  ]);

  let picking = $state(untrack(() => !PRESETS.some(({ value }) => value === deadline)));

  function choose(value: string) {
    picking = value === OTHER;
    deadline = picking ? deadline || endOfDay(2) : value;
  }
</script>

<div>
  <Choice
    label={tc('when a challenge closes', 'Deadline')}
    options={[...PRESETS, { value: OTHER, text: tc('a deadline: choose a date', 'A date') }]}
    bind:value={() => (picking ? OTHER : deadline), choose}
  />
</div>
{#if picking}
  <label class="field">
    {t('Date and time')}
    <input
      type="datetime-local"
      name="ends_at"
      max="8999-01-01T00:00"
      required
      bind:value={deadline}
    />
  </label>
{/if}
{#if Date.parse(deadline)}
  <p class="muted" role="status">
    <Rich
      text={rich('Until <b>{date}</b>, your time. A game finished later is marked late.', {
        date: momentOf(deadline),
      })}
    />
  </p>
{/if}

<style>
  div {
    container-type: inline-size;
  }

  /* Five do not fit on a phone's line. */
  @container (max-width: 26rem) {
    div > :global(*) {
      flex-wrap: wrap;
    }

    div :global(label) {
      flex-basis: 30%;
    }
  }
</style>
