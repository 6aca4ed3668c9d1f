<!-- @component A played row: its pegs, and its feedback as pins and, given room, in words. -->
<script lang="ts">
  import Guess from './Guess.svelte';
  import { sayFeedback, type Colour, type Feedback } from './pegs';
  import Pin from './Pin.svelte';

  const { guess, feedback }: { guess: Colour[]; feedback: Feedback } = $props();
  const { exact, partial } = $derived(feedback);
</script>

<div class="played">
  <Guess {guess} />
  <span class="pins" style:--columns={guess.length / 2}>
    {#each { length: guess.length }, index}
      <Pin kind={index < exact ? 'exact' : index < exact + partial ? 'partial' : 'none'} />
    {/each}
  </span>
  <span class="words" aria-hidden="true">
    <span>{exact} in place</span> <span>{partial} misplaced</span>
  </span>
  <span class="visually-hidden">{sayFeedback(feedback)}</span>
</div>

<style>
  .played {
    position: relative;
    display: flex;
    flex: 1;
    align-items: center;
    gap: calc(var(--peg-gap, 0.25rem) + 0.25rem);
  }

  .pins {
    display: grid;
    grid-template-columns: repeat(var(--columns), auto);
    gap: 2px;
  }

  .words {
    container-type: inline-size;
    display: flex;
    flex: 1;
    flex-direction: column;
    color: var(--ink-soft);
    font-size: clamp(0.6875rem, var(--peg, 1.6rem) * 0.38, max(0.85rem, 2.4cqw));
    line-height: 1;
    white-space: nowrap;
  }

  @container (max-width: 5.4em) {
    .words span {
      display: none;
    }
  }
</style>
