<!-- @component What a first game is told: how to begin, and what its first find and miss mean. -->
<script lang="ts">
  import { rich, richPlural } from '$lib/i18n';
  import Rich from '$lib/i18n/Rich.svelte';
  import Tip from '../board/Tip.svelte';
  import { isEasy, type WheelSession } from './phrase';

  const { session }: { session: WheelSession } = $props();
  const { board, turns, tries_left } = $derived(session);
  const found = $derived(turns.map(({ feedback }) => feedback.positions.length > 0));
  const isFirstOfItsKind = $derived(found.indexOf(found.at(-1)!) === found.length - 1);
</script>

{#if turns.length === 0}
  <Tip points="down">
    <Rich
      text={board.keys.length
        ? rich('Tap a <b>letter</b>. Every tile that hides it turns over.')
        : rich('Type a <b>letter</b>. Every tile that hides it turns over.')}
    />
  </Tip>
{:else if isFirstOfItsKind && found.at(-1)}
  <Tip points="up">
    <Rich
      text={isEasy(session)
        ? rich(
            'A find is free. Know the <b>whole phrase</b>? Type it in, but a wrong one is a miss.',
          )
        : rich('A find is free. Know the <b>whole phrase</b>? Type it in, but a wrong one loses.')}
    />
  </Tip>
{:else if isFirstOfItsKind && !turns.at(-1)?.feedback.wrong_accents}
  <Tip points="up">
    <Rich
      text={richPlural(
        'Not in the phrase, so that is a <b>miss</b>. The game ends after {count} more.',
        'Not in the phrase, so that is a <b>miss</b>. The game ends after {count} more.',
        tries_left,
      )}
    />
  </Tip>
{/if}
