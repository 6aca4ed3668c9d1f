<!-- @component What a first game is told: how to lay a row, to read its pins, and to hold a peg. -->
<script lang="ts">
  import { count } from '$lib/ui/words';
  import Tip from '../board/Tip.svelte';
  import type { MastermindSession } from './pegs';
  import Pin from './Pin.svelte';

  const { session }: { session: MastermindSession } = $props();
  const { board, turns } = $derived(session);
</script>

{#if turns.length === 0}
  <Tip points="down">
    Tap <b>{count(board.pegs, 'colour')}</b>, then <b>Guess</b>. Any will do to begin with, and a
    colour may repeat.
  </Tip>
{:else if turns.length <= 2}
  {const { exact, partial } = $derived(turns.at(-1)!.feedback)}
  <div class="pins">
    <Tip points="up">
      <p class="inline">
        <Pin kind="exact" /><span><b>{exact} in place:</b> right colour, right spot.</span>
      </p>
      <p class="inline">
        <Pin kind="partial" /><span><b>{partial} misplaced:</b> right colour, wrong spot.</span>
      </p>
      <p class="inline soft">
        {turns.length === 1
          ? 'The pins never say which pegs they mean.'
          : 'Sure of a peg? Its lock keeps it for the next row.'}
      </p>
    </Tip>
  </div>
{/if}

<style>
  .pins {
    --pin: 1.05em;
    --pointer: 78%;
  }

  p {
    gap: 0.5em;
    padding-block: 0.1em;
    text-align: start;
  }
</style>
