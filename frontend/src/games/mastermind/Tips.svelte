<!-- @component What a first game is told: how to lay a row, to read its pins, and to hold a peg. -->
<script lang="ts">
  import { richPlural, t } from '$lib/i18n';
  import Rich from '$lib/i18n/Rich.svelte';
  import Tip from '../board/Tip.svelte';
  import type { MastermindSession } from './pegs';
  import Pin from './Pin.svelte';

  const { session }: { session: MastermindSession } = $props();
  const { board, turns } = $derived(session);
</script>

{#if turns.length === 0}
  <Tip points="down">
    <Rich
      text={richPlural(
        'Tap <b>{count} colour</b>, then <b>Guess</b>.',
        'Tap <b>{count} colours</b>, then <b>Guess</b>.',
        board.pegs,
      )}
    />
    {t('Any will do to begin with, and a colour may repeat.')}
  </Tip>
{:else if turns.length <= 2}
  {const { exact, partial } = $derived(turns.at(-1)!.feedback)}
  <div class="pins">
    <Tip points="up">
      <p class="inline">
        <Pin kind="exact" /><span>
          <Rich
            text={richPlural(
              '<b>{n} in place:</b> right colour, right spot.',
              '<b>{n} in place:</b> right colour, right spot.',
              exact,
            )}
          />
        </span>
      </p>
      <p class="inline">
        <Pin kind="partial" /><span>
          <Rich
            text={richPlural(
              '<b>{n} misplaced:</b> right colour, wrong spot.',
              '<b>{n} misplaced:</b> right colour, wrong spot.',
              partial,
            )}
          />
        </span>
      </p>
      <p class="inline soft">
        {turns.length === 1
          ? t('The pins never say which pegs they mean.')
          : t('Sure of a peg? Its lock keeps it for the next row.')}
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
