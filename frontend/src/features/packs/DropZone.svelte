<!-- @component Takes a file that is chosen here, or dropped anywhere on the page. -->
<script lang="ts">
  import Icon from '$lib/ui/Icon.svelte';

  let { file = $bindable() }: { file?: File } = $props();

  let input: HTMLInputElement;
  let hovering = $state(false);

  function hover(event: DragEvent) {
    hovering = event.dataTransfer?.types.includes('Files') ?? false;
    if (hovering) event.preventDefault();
  }

  function drop(event: DragEvent) {
    hovering = false;
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    file = event.dataTransfer.files[0];
  }

  function choose() {
    file = input.files?.[0] ?? file;
    // Otherwise the same file, once corrected, could not be chosen again.
    input.value = '';
  }

  function clear() {
    file = undefined;
    input.focus();
  }
</script>

<svelte:window ondragover={hover} ondragleave={() => (hovering = false)} ondrop={drop} />

<div class={['panel', { hovering }]}>
  <label class="stack centred gap-1">
    <input class="visually-hidden" type="file" bind:this={input} onchange={choose} />
    <span class="piece"><Icon name={file ? 'check' : 'up'} /></span>
    <b aria-live="polite">{file?.name ?? 'Choose a file, or drop it here'}</b>
    <span class="muted">
      {file
        ? 'Choose or drop another to replace it.'
        : 'Text, CSV, JSON or .xlsx, just as you saved it.'}
    </span>
  </label>
  {#if file}
    <button type="button" class="button small" onclick={clear}>Paste a list instead</button>
  {/if}
</div>

<style>
  .panel {
    display: grid;
    grid-template: 1fr / minmax(0, 1fr);
    padding: var(--space-2);
    border-width: 4px;
    border-radius: var(--radius-large);
  }

  label {
    position: relative;
    align-content: center;
    padding: var(--space-4);
    border: 1px dashed var(--gold);
    border-radius: var(--radius);
    cursor: pointer;
  }

  label:hover,
  .hovering label {
    border-style: solid;
    background: var(--card);
  }

  label:has(:focus-visible) {
    outline: 3px solid var(--accent);
  }

  .piece {
    justify-self: center;
    margin-bottom: var(--space-1);
    padding: 0.25em 0.4em 0.35em;
    font-size: 1.25rem;
  }

  b {
    font: 600 1.15rem var(--font-display);
  }

  button {
    margin-top: var(--space-2);
  }
</style>
