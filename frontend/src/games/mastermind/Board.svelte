<script lang="ts">
  import Icon from '../../ui/Icon.svelte';
  import { capitalise, count } from '../../ui/words';
  import { persistedDraft, withoutSent } from '../draft';
  import type { GameController } from '../controller.svelte';
  import GuessForm from '../board/GuessForm.svelte';
  import BoardLayout from '../board/BoardLayout.svelte';
  import type { MastermindSession } from './pegs';
  import { emptyRow, removeLastPeg, addPeg, startNext, toggleHold } from './row';
  import Rows from './Rows.svelte';
  import RowEditor from './RowEditor.svelte';

  const { controller }: { controller: GameController<MastermindSession> } = $props();
  const { pegs, colours } = $derived(controller.session.board);
  // svelte-ignore state_referenced_locally
  const draft = persistedDraft({ text: '', row: emptyRow(pegs) });

  async function submit() {
    if (controller.sending) return;
    const { text, row } = draft;
    const placed = row.pegs.filter((peg) => peg !== null);
    if (text.trim()) {
      if (await controller.guess(text)) draft.text = withoutSent(draft.text, text);
    } else if (placed.length < pegs) {
      controller.notify(`${capitalise(count(pegs - placed.length, 'more peg'))}, if you please.`);
    } else if ((await controller.guess(placed)) && row.pegs.join() === placed.join()) {
      startNext(row);
    }
  }

  function erase() {
    if (draft.text) draft.text = draft.text.slice(0, -1);
    else removeLastPeg(draft.row);
  }

  function onkey(key: string) {
    const colour = colours.find((name) => name[0] === key.toLowerCase());
    if (colour) addPeg(draft.row, colour);
    else if (/^[1-9]$/.test(key)) toggleHold(draft.row, Number(key) - 1);
    else if (key === 'Backspace') erase();
    else if (key === 'Enter') submit();
    else if (key.toLowerCase() === 'h') controller.hint();
    else return false;
    return true;
  }
</script>

<BoardLayout
  {controller}
  {onkey}
  shortcuts="Place pegs by their initials and press Enter. 1 to {pegs} hold a peg. H takes a hint."
>
  {#snippet display()}<Rows {controller} />{/snippet}
  {#snippet controls()}
    <RowEditor row={draft.row} {colours} />
    <GuessForm label="Or type the initials" bind:value={draft.text} onsubmit={submit}>
      <button type="button" class="button" aria-label="Erase" onclick={erase}>
        <Icon name="erase" />
      </button>
    </GuessForm>
  {/snippet}
</BoardLayout>
