<script lang="ts">
  import type { Draft } from './packs';

  let { draft = $bindable() }: { draft: Draft } = $props();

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

<details bind:open={draft.optionsOpen}>
  <summary>Columns, encoding and extra keys</summary>
  <div class="columns">
    <label class="field">
      Phrase column
      <input
        name="phrase_column"
        autocomplete="off"
        autocorrect="off"
        bind:value={draft.options.phrase_column}
      />
      <small>In a table: its header, or its number from 1.</small>
    </label>
    <label class="field">
      Category column
      <input
        name="category_column"
        autocomplete="off"
        autocorrect="off"
        bind:value={draft.options.category_column}
      />
      <small>Players see a phrase’s category as a clue.</small>
    </label>
    <label class="field">
      Extra keys
      <input
        name="extra_keys"
        autocomplete="off"
        autocorrect="off"
        bind:value={draft.options.extra_keys}
      />
      <small>Letters that get a key of their own, such as Ñ.</small>
    </label>
    {#if draft.file}
      <label class="field">
        Encoding
        <select name="encoding" bind:value={draft.options.encoding}>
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
  .columns {
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 19rem), 1fr));
    align-items: start;
    padding-top: var(--space-2);
  }
</style>
