<!-- @component What was left out of a pack, with the buttons that bring it back. -->
<script lang="ts">
  import LeftOut from './LeftOut.svelte';
  import { leftOutOf, restoreColumn, restoreLine, type Field, type Sheet } from './sheet';

  interface Props {
    sheet: Sheet;
    /** Gets the place where something came back. */
    onrestored: (row: number, field: Field) => void;
  }
  let { sheet = $bindable(), onrestored }: Props = $props();

  const USES = { clue: 'clues', category: 'categories', text: 'more phrases' };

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
      aria-label="Restore {name}"
      onclick={() => line(index)}
    >
      Restore
    </button>
  {/snippet}
  {#snippet columnActions(index, name)}
    <span class="row gap-1" role="group" aria-label="Restore {name}">
      {#each Object.entries(USES) as [field, use] (field)}
        <button type="button" class="button small" onclick={() => column(index, field as Field)}>
          Use as {use}
        </button>
      {/each}
    </span>
  {/snippet}
</LeftOut>
<div class="row">
  <button type="button" class="button small" onclick={forget}>Forget all of these</button>
</div>

<style>
  span {
    width: 100%;
  }
</style>
