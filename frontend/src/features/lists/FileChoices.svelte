<!-- @component A workbook's sheet, and the encoding of a file that does not say. -->
<script lang="ts">
  import type { Preview } from './choices';
  import type { List } from './list.svelte';

  const { list, preview }: { list: List; preview: Preview } = $props();

  const ENCODINGS = {
    'UTF-8': 'Unicode',
    'UTF-16': 'Unicode',
    'Windows-1252': 'Western European',
    'Mac-Roman': 'Western European',
    CP850: 'Western European',
    'Windows-1250': 'Central European',
    'Windows-1251': 'Cyrillic',
    'Windows-1253': 'Greek',
    'Windows-1254': 'Turkish',
    'Windows-1255': 'Hebrew',
    'Windows-1256': 'Arabic',
    'Windows-1257': 'Baltic',
    'Windows-1258': 'Vietnamese',
    'Windows-874': 'Thai',
    'Windows-932': 'Japanese',
    'Windows-936': 'Simplified Chinese',
    'Windows-950': 'Traditional Chinese',
    'Windows-949': 'Korean',
  };

  const { choices } = $derived(list.kept);

  function chooseSheet(sheet?: string) {
    list.reset();
    list.settle({ sheet });
  }
</script>

{#if preview.sheets.length > 1}
  <label class="field">
    Sheet
    <select bind:value={() => choices.sheet ?? preview.sheets[0], chooseSheet}>
      {#each [...preview.sheets].sort() as sheet (sheet)}<option>{sheet}</option>{/each}
    </select>
  </label>
{:else if list.file && !preview.sheets.length && (preview.warnings.length || choices.encoding)}
  <label class="field">
    Encoding
    <select bind:value={() => choices.encoding ?? '', (encoding) => list.settle({ encoding })}>
      <option value="">Let the house work it out</option>
      {#each Object.entries(ENCODINGS) as [name, script] (name)}
        <option value={name}>{script} ({name})</option>
      {/each}
    </select>
  </label>
{/if}
