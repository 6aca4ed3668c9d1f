<!-- @component The choice of a table's columns, for when the reader cannot tell or tells wrongly. -->
<script lang="ts">
  import type { Columns } from './packs';

  let { columns = $bindable() }: { columns: Columns } = $props();

  const FIELDS = [
    ['phrase_column', 'Phrase column'],
    ['category_column', 'Category column'],
    ['clue_column', 'Clue column'],
  ] as const;
</script>

<p class="muted">In a table, give a column’s header, or its number from 1.</p>
<div class="columns">
  {#each FIELDS as [name, label] (name)}
    <label class="field">
      {label}
      <input
        {name}
        maxlength="100"
        autocomplete="off"
        autocorrect="off"
        bind:value={columns[name]}
      />
    </label>
  {/each}
</div>

<style>
  div {
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 9rem), 1fr));
    align-items: start;
  }
</style>
