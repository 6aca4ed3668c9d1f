<!-- @component The choice of a table's columns, for when the reader cannot tell or tells wrongly. -->
<script lang="ts">
  import TextField from '$lib/ui/TextField.svelte';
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
    <TextField {label} {name} maxlength={100} bind:value={columns[name]} />
  {/each}
</div>

<style>
  div {
    --column: 9rem;
    align-items: start;
  }
</style>
