<!-- @component A field to paste a list into, or a file that is chosen or dropped in its place. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { t, tc } from '$lib/i18n';
  import Icon from '$lib/ui/Icon.svelte';
  import type { List } from './list.svelte';

  interface Props {
    list: List;
    label: string;
    name: string;
    note?: string;
    children: Snippet;
  }
  const { list, label, name, note, children }: Props = $props();

  const PLACEHOLDERS = {
    phrases: [
      t('One word or phrase on each line, or paste from a spreadsheet. For clues:'),
      tc('example of a word and its clue: keep the hyphen', 'otter - a river animal'),
      tc('example of a word and its clue: keep the hyphen', 'island - land with water all round'),
    ].join('\n'),
    names: t('One on each line, or paste from a spreadsheet'),
  };

  let root: HTMLElement;
  let input: HTMLInputElement;
  let hovering = $state(false);

  const announceInput = () => input.dispatchEvent(new Event('input', { bubbles: true }));

  // A choice about the list changes it as typing does, so the form must drop its last refusal.
  $effect(() => {
    void $state.snapshot(list.kept.choices);
    untrack(announceInput);
  });

  /** A file that is dropped beside every list goes to the first. */
  function isForThis({ dataTransfer, target }: DragEvent) {
    const scope = document.querySelector('dialog[open]') ?? document;
    const nearest = (target as Element).closest?.('.source') ?? scope.querySelector('.source');
    return nearest === root && !!dataTransfer?.types.includes('Files');
  }

  function hover(event: DragEvent) {
    if ((hovering = isForThis(event))) event.preventDefault();
  }

  function drop(event: DragEvent) {
    hovering = false;
    if (!isForThis(event)) return;
    event.preventDefault();
    // As if it had been chosen, so that the form hears of it too.
    input.files = event.dataTransfer!.files;
    announceInput();
  }

  function choose() {
    if (input.files?.length) list.choose(input.files[0]);
    // Otherwise the same file, once corrected, could not be chosen again.
    input.value = '';
  }

  function beforeTyping({ currentTarget: field }: { currentTarget: HTMLTextAreaElement }) {
    if (field.selectionEnd - field.selectionStart === field.value.length) list.reset();
  }
</script>

<svelte:window ondragover={hover} ondragleave={() => (hovering = false)} ondrop={drop} />

<div
  class={['source stack gap-3', { hovering }]}
  role="group"
  aria-label={list.kind === 'names' ? t('The names') : t('The phrases')}
  bind:this={root}
>
  {#if list.file}
    <p class="field">{label} <bdi class="soft">{list.file.name}</bdi></p>
  {:else}
    <label class="field">
      {label}
      <textarea
        {name}
        rows="6"
        dir="auto"
        autocorrect="off"
        autocapitalize={list.kind === 'names' ? 'words' : 'off'}
        spellcheck={list.kind === 'phrases'}
        placeholder={PLACEHOLDERS[list.kind]}
        bind:value={list.kept.pasted}
        onbeforeinput={beforeTyping}></textarea>
      {#if note}<small>{note}</small>{/if}
    </label>
  {/if}
  <div class="row gap-2">
    <label class="button small">
      <input class="visually-hidden" type="file" {name} bind:this={input} oninput={choose} />
      <Icon name="up" />{t('Choose a file')}
    </label>
    {#if list.file}
      <button type="button" class="button small" onclick={() => (list.choose(), input.focus())}>
        {t('Paste a list instead')}
      </button>
    {:else}
      <span class="muted">{t('Or drop one here: text, Word or a spreadsheet.')}</span>
    {/if}
  </div>
  {@render children()}
</div>

<style>
  textarea {
    resize: vertical;
  }

  label.button {
    position: relative;
    cursor: pointer;
  }

  label.button:has(:focus-visible),
  .hovering {
    outline: 3px solid var(--accent);
    outline-offset: 3px;
  }
</style>
