<!-- @component What was read from a pasted list: how many, and the first few dozen. -->
<script lang="ts">
  import type { Schemas } from '$lib/api/client';
  import Icon from '$lib/ui/Icon.svelte';
  import { capitalise, count } from '$lib/ui/words';
  import PhraseChips from '$features/packs/PhraseChips.svelte';

  const { noun, items }: { noun: string; items: Partial<Schemas['PackPhrase']>[] } = $props();

  const SHOWN_AT_FIRST = 40;
  let showAll = $state(false);
  const label = $derived(capitalise(count(items.length, noun)));
</script>

<b class="good" role="status"><Icon name="check" /> {label}</b>
<PhraseChips {label} phrases={showAll ? items : items.slice(0, SHOWN_AT_FIRST)} />
{#if items.length > SHOWN_AT_FIRST}
  <button type="button" class="button small" onclick={() => (showAll = !showAll)}>
    {showAll ? 'Show fewer' : `Show all ${items.length.toLocaleString('en')}`}
  </button>
{/if}
