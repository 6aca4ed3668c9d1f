<script lang="ts">
  import Peg from './Peg.svelte';
  import type { Colour } from './pegs';

  const { guess }: { guess: Colour[] } = $props();
</script>

<span role="img" aria-label={guess.join(', ')}>
  {#each guess as colour, index (index)}<Peg {colour} />{/each}
</span>

<style>
  span {
    display: inline-flex;
    gap: var(--peg-gap, 0.25rem);
    vertical-align: middle;
  }
</style>
