<!-- @component A workbook's sheet, and the encoding of a file that does not say. -->
<script lang="ts">
  import { t, tc } from '$lib/i18n';
  import type { Preview } from './choices';
  import type { List } from './list.svelte';

  const { list, preview }: { list: List; preview: Preview } = $props();

  const ENCODINGS = {
    'UTF-8': 'Unicode',
    'UTF-16': 'Unicode',
    'Windows-1252': tc('a file’s encoding', 'Western European'),
    'Mac-Roman': tc('a file’s encoding', 'Western European'),
    CP850: tc('a file’s encoding', 'Western European'),
    'Windows-1250': tc('a file’s encoding', 'Central European'),
    'Windows-1251': tc('a file’s encoding', 'Cyrillic'),
    'Windows-1253': tc('a file’s encoding', 'Greek'),
    'Windows-1254': tc('a file’s encoding', 'Turkish'),
    'Windows-1255': tc('a file’s encoding', 'Hebrew'),
    'Windows-1256': tc('a file’s encoding', 'Arabic'),
    'Windows-1257': tc('a file’s encoding', 'Baltic'),
    'Windows-1258': tc('a file’s encoding', 'Vietnamese'),
    'Windows-874': tc('a file’s encoding', 'Thai'),
    'Windows-932': tc('a file’s encoding', 'Japanese'),
    'Windows-936': tc('a file’s encoding', 'Simplified Chinese'),
    'Windows-950': tc('a file’s encoding', 'Traditional Chinese'),
    'Windows-949': tc('a file’s encoding', 'Korean'),
  };

  const { choices } = $derived(list.kept);

  function chooseSheet(sheet?: string) {
    list.reset();
    list.settle({ sheet });
  }
</script>

{#if preview.sheets.length > 1}
  <label class="field">
    {tc('of a spreadsheet', 'Sheet')}
    <select bind:value={() => choices.sheet ?? preview.sheets[0], chooseSheet}>
      {#each [...preview.sheets].sort() as sheet (sheet)}<option>{sheet}</option>{/each}
    </select>
  </label>
{:else if list.file && !preview.sheets.length && (preview.warnings.length || choices.encoding)}
  <label class="field">
    {tc('of a text file', 'Encoding')}
    <select bind:value={() => choices.encoding ?? '', (encoding) => list.settle({ encoding })}>
      <option value="">{t('Let the house work it out')}</option>
      {#each Object.entries(ENCODINGS) as [name, script] (name)}
        <option value={name}>{script} ({name})</option>
      {/each}
    </select>
  </label>
{/if}
