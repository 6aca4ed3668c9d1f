<!-- @component Lays out the tiles for nightmare mode. The phrase itself is never sent. -->
<script lang="ts">
  import TextField from '$lib/ui/TextField.svelte';
  import { count } from '$lib/ui/words';
  import EraseButton from '../board/EraseButton.svelte';
  import { BLANK } from './phrase';
  import Tiles from './Tiles.svelte';

  const { onready }: { onready: (setup: { template: string }) => void } = $props();

  /** What a tile that was added by its button looks like in the field. */
  const TILE = '□';

  let typed = $state('');
  const template = $derived(
    typed
      .normalize()
      .replace(/\p{L}\p{M}*/gu, BLANK)
      .replaceAll(TILE, BLANK)
      .replace(/\s+/g, ' ')
      .trim(),
  );
  const lengths = $derived(template.split(' ').map((word) => word.split(BLANK).length - 1));

  const newWord = () => (typed = template && `${typed.trimEnd()} `);

  /** Undoes one tap: the break before a new word, or else a tile. */
  const erase = () => (typed = typed.normalize().replace(/(\s+|.)$/u, ''));

  function submit(event: SubmitEvent) {
    event.preventDefault();
    onready({ template });
  }
</script>

<form class="stack gap-3" onsubmit={submit}>
  <p>Think of an English word or phrase, and lay out a tile for each of its letters.</p>
  <div class="tiles">
    {#if template}<Tiles {template} />{/if}
  </div>
  <p class="muted" role="status">
    {template
      ? `Letters in ${count(lengths.length, 'word')}: ${lengths.join(', ')}`
      : 'No tiles yet'}
  </p>
  <div class="keys">
    <button type="button" class="button" onclick={() => (typed += TILE)}>Add a tile</button>
    <button type="button" class="button" onclick={newWord}>New word</button>
    <EraseButton onclick={erase} />
  </div>
  <TextField
    label="Or type it"
    note="No peeking: only the blank tiles leave this page."
    autocapitalize="off"
    bind:value={typed}
  />
  <button class="button primary" disabled={!template}>Do your worst</button>
</form>

<style>
  .tiles {
    height: 6.5rem;
    padding: var(--space-2);
    border: 1px dashed var(--line);
    border-radius: var(--radius);
  }

  .muted {
    margin-top: calc(-1 * var(--space-2));
    text-align: center;
  }

  .keys {
    display: grid;
    grid-template-columns: 1fr 1fr auto;
    gap: 0.375rem;
  }

  .keys button {
    padding-inline: var(--space-2);
    white-space: nowrap;
  }
</style>
