<!-- @component What was left out of a pack, with the buttons that bring it back. -->
<script lang="ts">
  import { t, tc } from '$lib/i18n';
  import LeftOut from './LeftOut.svelte';
  import { leftOutOf, restoreColumn, restoreLine, type Field, type Sheet } from './sheet';

  interface Props {
    sheet: Sheet;
    /** Gets the place where something came back. */
    onrestored: (row: number, field: Field) => void;
  }
  let { sheet = $bindable(), onrestored }: Props = $props();

  const USES = {
    clue: t('Use as clues'),
    category: t('Use as categories'),
    text: t('Use as more phrases'),
  };

  function line(index: number) {
    restoreLine(sheet, index);
    onrestored(sheet.rows.length - 1, 'text');
  }

  function column(index: number, field: Field) {
    const end = sheet.rows.length;
    restoreColumn(sheet, index, field);
    onrestored(field === 'text' ? end : 0, field);
  }

  function forget() {
    [sheet.lines, sheet.columns] = [[], []];
    onrestored(sheet.rows.length, 'text');
  }
</script>

<LeftOut leftOut={leftOutOf(sheet)}>
  {#snippet lineActions(index, name)}
    <button
      type="button"
      class="button small"
      aria-label={t('Restore {line}', { line: name })}
      onclick={() => line(index)}
    >
      {tc('button: bring a line back', 'Restore')}
    </button>
  {/snippet}
  {#snippet columnActions(index, nth)}
    <span class="row gap-1" role="group" aria-label={t('Restore column {column}', { column: nth })}>
      {#each Object.entries(USES) as [field, use] (field)}
        <button type="button" class="button small" onclick={() => column(index, field as Field)}>
          {use}
        </button>
      {/each}
    </span>
  {/snippet}
</LeftOut>
<div class="row">
  <button type="button" class="button small" onclick={forget}>{t('Forget all of these')}</button>
</div>

<style>
  span {
    width: 100%;
  }
</style>
