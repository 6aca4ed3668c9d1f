<!-- @component A played row: its pegs, and its feedback as pins. -->
<script lang="ts">
  import Guess from './Guess.svelte';
  import { pinColumns, type Colour, type Feedback } from './pegs';
  import Pin from './Pin.svelte';
  import { sayFeedback } from './words';

  const { guess, feedback }: { guess: Colour[]; feedback: Feedback } = $props();
  const { exact, partial } = $derived(feedback);
</script>

<div class="played inline" dir="ltr">
  <Guess {guess} />
  <span class="pins" style:--columns={pinColumns(guess.length)} title={sayFeedback(feedback)}>
    {#each { length: guess.length }, index}
      <Pin kind={index < exact ? 'exact' : index < exact + partial ? 'partial' : 'none'} />
    {/each}
  </span>
  <span class="visually-hidden">{sayFeedback(feedback)}</span>
</div>

<style>
  .played {
    position: relative;
    gap: var(--pins-apart, 1rem);
  }

  .pins {
    display: grid;
    grid-template-columns: repeat(var(--columns), auto);
    gap: 1px var(--pin-gap, 3px);
  }
</style>
