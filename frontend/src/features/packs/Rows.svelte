<!-- @component The phrases, as fields. Enter moves down, and a pasted list becomes rows. -->
<script lang="ts" module>
  import { t, tc } from '$lib/i18n';
  import type { Line } from '$features/lists/choices';

  export interface Paste {
    pasted: string;
    onread: (lines: Line[]) => void;
  }
</script>

<script lang="ts">
  import { tick } from 'svelte';
  import Icon from '$lib/ui/Icon.svelte';
  import { FIELDS, isBlank, newRow, removeRow, type Field, type Sheet } from './sheet';

  let { sheet = $bindable(), onpaste }: { sheet: Sheet; onpaste: (paste: Paste) => void } =
    $props();

  const LABELS = {
    text: tc('a word or phrase to guess', 'Phrase'),
    category: tc('of a phrase', 'Category'),
    clue: tc('shown with a phrase, to help', 'Clue'),
  };
  const NUMBERED = {
    text: (row: number) => t('Phrase {row}', { row }),
    category: (row: number) => t('Category {row}', { row }),
    clue: (row: number) => t('Clue {row}', { row }),
  };
  const MAX_LENGTHS = { text: 200, category: 60, clue: 200 };

  let list: HTMLElement;
  let addButton: HTMLElement;
  let wide = $state(false);
  // Once shown, the columns stay, or they would vanish as their last letter is deleted.
  $effect(() => {
    wide ||= sheet.rows.some(({ category, clue }) => category || clue);
  });

  export async function focus(index: number, field: Field = 'text') {
    await tick();
    (list.querySelector<HTMLElement>(`[name="phrases.${index}.${field}"]`) ?? addButton).focus();
  }

  function add() {
    const last = sheet.rows.at(-1);
    if (!last || !isBlank(last)) sheet.rows.push(newRow());
    focus(sheet.rows.length - 1);
  }

  function remove(index: number, next: number) {
    removeRow(sheet, index);
    focus(Math.min(next, sheet.rows.length - 1));
  }

  // Unlike a key's name, the type of input is the same from a phone's keyboard and an input method.
  function onBeforeInput(event: InputEvent, index: number, field: Field) {
    if (!['insertLineBreak', 'insertParagraph'].includes(event.inputType)) return;
    event.preventDefault();
    if (index + 1 < sheet.rows.length) focus(index + 1, field);
    else add();
  }

  function onKey(event: KeyboardEvent, index: number) {
    if (event.key !== 'Backspace' || event.repeat || !index || !isBlank(sheet.rows[index]!)) return;
    event.preventDefault();
    remove(index, index - 1);
  }

  /** Bare words, and a line that is pasted into a phrase, are only text. */
  function onPaste(event: ClipboardEvent, index: number, field: Field) {
    const [pasted, row] = [event.clipboardData?.getData('text') ?? '', sheet.rows[index]!];
    const isList = (isBlank(row) ? /[^\p{L}\p{M} ]/u : /[\n\r\t]/).test(pasted.trim());
    if (field !== 'text' || !isList) return;
    event.preventDefault();
    onpaste({ pasted, onread: (lines) => insert(lines, row.key) });
  }

  function insert(lines: Line[], after: string) {
    const index = sheet.rows.findIndex(({ key }) => key === after);
    const replaced = Number(index >= 0 && isBlank(sheet.rows[index]!));
    const start = index + 1 - replaced;
    sheet.rows.splice(start, replaced, ...lines.map(newRow));
    focus(start + lines.length - 1);
  }
</script>

<ol
  class={['plain', { wide }]}
  aria-label={tc('words or phrases to guess', 'Phrases')}
  bind:this={list}
>
  {#each sheet.rows as row, index (row.key)}
    <li>
      <span class="muted" aria-hidden="true">{index + 1}</span>
      {#each wide ? FIELDS : FIELDS.slice(0, 1) as field (field)}
        <textarea
          class={field}
          name="phrases.{index}.{field}"
          aria-label={NUMBERED[field](index + 1)}
          placeholder={LABELS[field]}
          maxlength={MAX_LENGTHS[field]}
          rows="1"
          dir="auto"
          autocorrect="off"
          autocapitalize="off"
          enterkeyhint="next"
          bind:value={row[field]}
          onbeforeinput={(event) => onBeforeInput(event, index, field)}
          onkeydown={(event) => onKey(event, index)}
          onpaste={(event) => onPaste(event, index, field)}></textarea>
      {/each}
      <button
        type="button"
        class="button quiet"
        aria-label={row.text
          ? t('Remove {phrase}', { phrase: row.text })
          : t('Remove row {row}', { row: index + 1 })}
        onclick={() => remove(index, index)}
      >
        <Icon name="close" />
      </button>
    </li>
  {/each}
</ol>
<div class="row">
  <button type="button" class="button" onclick={add} bind:this={addButton}>
    {t('Add a phrase')}
  </button>
  {#if !wide}
    <button
      type="button"
      class="button quiet"
      onclick={() => ((wide = true), focus(0, 'category'))}
    >
      {t('Add categories and clues')}
    </button>
  {/if}
</div>

<style>
  ol {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
  }

  li {
    display: grid;
    grid-template-columns: 1.75rem minmax(0, 1fr) auto;
    align-items: start;
    gap: var(--space-1);
    padding: var(--space-1);
    padding-inline-start: 0;
  }

  /* Laying out thousands of fields at every key would make typing lag. */
  li:nth-child(n + 50) {
    content-visibility: auto;
    contain-intrinsic-size: auto 3.25rem;
  }

  span {
    line-height: 2.75rem;
    white-space: nowrap;
  }

  textarea {
    padding: 0.55rem var(--space-2);
    field-sizing: content;
    resize: none;
  }

  .text:not(:placeholder-shown) {
    font-weight: 600;
  }

  .category,
  .clue {
    border-color: color-mix(in srgb, var(--ink) 50%, transparent);
    background: var(--paper);
  }

  .wide li {
    grid-template-columns: 1.75rem minmax(0, 3fr) minmax(0, 2fr) minmax(0, 4fr) auto;
  }

  @media (max-width: 40rem) {
    .wide {
      gap: var(--space-2);
    }

    .wide li {
      grid-template:
        'number text text remove'
        '. category clue clue' / 1.75rem minmax(0, 2fr) minmax(0, 2fr) auto;
    }

    .wide .text {
      grid-area: text;
    }

    .wide .category {
      grid-area: category;
    }

    .wide .clue {
      grid-area: clue;
    }

    .wide button {
      grid-area: remove;
    }
  }
</style>
