<!-- @component What a first game is told: where to begin, and what an answer does to the line. -->
<script lang="ts">
  import { rich, t } from '$lib/i18n';
  import Rich from '$lib/i18n/Rich.svelte';
  import Tip from '../board/Tip.svelte';
  import { showsRange, type NumberSession } from './words';

  const { session }: { session: NumberSession } = $props();
  const { turns, hints, hints_left } = $derived(session);
  const last = $derived(turns.at(-1));
</script>

{#if !last}
  <Tip points="down"><Rich text={rich('Tap a number, then <b>Guess</b>. Try the middle.')} /></Tip>
{:else if turns.length === 1}
  <div>
    <Tip points="up">
      <Rich
        text={last.feedback.result === 'too_low'
          ? rich('So it is <b>higher</b> than {guess}.', { guess: last.guess })
          : rich('So it is <b>lower</b> than {guess}.', { guess: last.guess })}
      />
      {#if showsRange(session)}{t('The lit part of the line shows where it can still be.')}{/if}
    </Tip>
  </div>
{:else if turns.length === 2 && hints_left && !hints.length}
  <Tip points="down">
    <Rich text={rich('A <b>hint</b> halves what is left, and costs no guess.')} />
  </Tip>
{/if}

<style>
  div {
    --pointer: 10%;
  }
</style>
