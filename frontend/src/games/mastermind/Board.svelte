<script lang="ts">
  import { plural, tc } from '$lib/i18n';
  import { withCommas } from '$lib/ui/words';
  import BoardLayout from '../board/BoardLayout.svelte';
  import EraseButton from '../board/EraseButton.svelte';
  import GuessForm from '../board/GuessForm.svelte';
  import type { GameController } from '../controller.svelte';
  import { guessDraft } from '../draft.svelte';
  import { firstGame } from '../firstGame.svelte';
  import { readPegs, type MastermindSession } from './pegs';
  import { addPeg, emptyRow, removeLastPeg, setText, startNext, textOf, toggleHold } from './row';
  import RowEditor from './RowEditor.svelte';
  import Rows from './Rows.svelte';
  import Tips from './Tips.svelte';
  import { colourName } from './words';

  const { controller }: { controller: GameController<MastermindSession> } = $props();
  const { pegs, colours } = $derived(controller.session.board);
  // svelte-ignore state_referenced_locally
  const empty = { row: emptyRow(pegs) };
  const { draft, play, isSending } = guessDraft(
    () => controller,
    empty,
    (guess) => {
      if (draft.row.pegs.join() === guess) startNext(draft.row, colours);
    },
  );
  const isFirstGame = firstGame(() => controller);

  function submit() {
    if (isSending()) return;
    const typed = readPegs(draft.row.typed ?? '', colours);
    const placed = draft.row.pegs.filter((peg) => peg !== null);
    if (typed.includes(null) || typed.length > pegs) {
      const letters = withCommas(
        colours.map((colour) => `${colour[0]!.toUpperCase()} (${colourName(colour)})`),
      );
      controller.refuse(
        plural(
          'Give {n} peg, by its letter, from: {letters}.',
          'Give {n} pegs, by their letters, from: {letters}.',
          pegs,
          { letters },
        ),
      );
    } else if (placed.length < pegs) {
      controller.remind(
        plural(
          '{count} more peg, if you please.',
          '{count} more pegs, if you please.',
          pegs - placed.length,
        ),
      );
    } else {
      play(placed);
    }
  }

  function onkey(key: string) {
    const colour = colours.find((name) => name[0] === key.toLowerCase());
    if (colour) addPeg(draft.row, colour);
    else if (/^[1-9]$/.test(key)) toggleHold(draft.row, Number(key) - 1);
    else if (key === 'Backspace') removeLastPeg(draft.row);
    else if (key === 'Enter') submit();
    else if (key.toLowerCase() === 'h') controller.hint();
    else return false;
    return true;
  }
</script>

<BoardLayout
  {controller}
  {onkey}
  shortcuts={tc(
    'initials are the letters on the pegs, which stay English',
    'Place pegs by their initials and press Enter. 1 to {pegs} hold a peg. H takes a hint.',
    { pegs },
  )}
>
  {#snippet display(over)}
    <Rows {controller} {over}>
      {#snippet tip()}{#if isFirstGame()}<Tips session={controller.session} />{/if}{/snippet}
    </Rows>
  {/snippet}
  {#snippet controls()}
    <RowEditor row={draft.row} {colours} />
    <GuessForm
      label={tc('initials are the letters on the pegs, which stay English', 'Or type the initials')}
      bind:value={() => textOf(draft.row), (text) => setText(draft.row, text, colours)}
      onsubmit={submit}
      tucked={!draft.row.typed}
    >
      <EraseButton onclick={() => removeLastPeg(draft.row)} />
    </GuessForm>
  {/snippet}
</BoardLayout>
