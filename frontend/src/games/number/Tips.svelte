<!-- @component What a first game is told: where to begin, and what an answer does to the line. -->
<script lang="ts">
  import Tip from '../board/Tip.svelte';
  import { showsRange, type NumberSession } from './words';

  const { session }: { session: NumberSession } = $props();
  const { turns, hints, hints_left } = $derived(session);
  const last = $derived(turns.at(-1));
</script>

{#if !last}
  <Tip points="down">Tap a number, then <b>Guess</b>. Try the middle.</Tip>
{:else if turns.length === 1}
  <div>
    <Tip points="up">
      So it is <b>{last.feedback.result === 'too_low' ? 'higher' : 'lower'}</b> than {last.guess}.
      {#if showsRange(session)}The lit part of the line shows where it can still be.{/if}
    </Tip>
  </div>
{:else if turns.length === 2 && hints_left && !hints.length}
  <Tip points="down">A <b>hint</b> halves what is left, and costs no guess.</Tip>
{/if}

<style>
  div {
    --pointer: 10%;
  }
</style>
