<script lang="ts">
  import Peg from './Peg.svelte';
  import type { Colour } from './pegs';
  import { sayColours } from './words';

  const { guess }: { guess: Colour[] } = $props();
</script>

<span role="img" dir="ltr" aria-label={sayColours(guess)}>
  {#each guess as colour, index (index)}<Peg {colour} />{/each}
</span>

<style>
  span {
    display: inline-flex;
    gap: var(--peg-gap, 0.25rem);
    vertical-align: middle;
  }
</style>
