<!-- @component A file or a pasted list, and the choices of how to read it. -->
<script lang="ts">
  import ColumnFields from './ColumnFields.svelte';
  import DropZone from './DropZone.svelte';
  import { LIST_PLACEHOLDER, type Source } from './packs';

  let { source = $bindable() }: { source: Source } = $props();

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
</script>

<div class="columns">
  <DropZone bind:file={source.file} />
  {#if !source.file}
    <label class="field">
      Or paste a list
      <textarea rows="6" autocorrect="off" placeholder={LIST_PLACEHOLDER} bind:value={source.pasted}
      ></textarea>
    </label>
  {/if}
</div>
<details>
  <summary>Columns and encoding</summary>
  <div class="stack">
    <ColumnFields bind:columns={source.columns} />
    {#if source.file}
      <label class="field">
        Encoding
        <select name="encoding" bind:value={source.encoding}>
          <option value="">Let the house work it out</option>
          {#each Object.entries(ENCODINGS) as [name, script] (name)}
            <option value={name}>{script} ({name})</option>
          {/each}
        </select>
        <small>Choose one if letters come out wrong.</small>
      </label>
    {/if}
  </div>
</details>

<style>
  textarea {
    resize: vertical;
  }
</style>
