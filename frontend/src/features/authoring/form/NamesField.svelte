<script lang="ts">
  import Warning from '$lib/ui/Warning.svelte';
  import { readNames, repeatedNames } from './names';
  import ReadBack from './ReadBack.svelte';

  let { pasted = $bindable() }: { pasted: string } = $props();
  const names = $derived(readNames(pasted));
  const repeated = $derived(repeatedNames(names.slice(0, 1000)));
</script>

<label class="field">
  Their names
  <textarea
    name="roster"
    rows="5"
    autocorrect="off"
    spellcheck="false"
    placeholder="One on each line, or paste from a spreadsheet"
    required
    bind:value={pasted}></textarea>
  <small>Each gets a slip with a personal code, and needs no account.</small>
</label>
{#if names.length}<ReadBack noun="name" items={names.map((text) => ({ text }))} />{/if}
{#if repeated.length}
  <Warning>
    On the list more than once: {repeated.join(', ')}. Add an initial, or the second will be “{repeated[0]}
    (2)”.
  </Warning>
{/if}
