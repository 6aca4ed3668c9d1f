<script lang="ts">
  import Dialog from '../../ui/Dialog.svelte';
  import { persistedDraft, withoutSent } from '../draft';
  import type { GameController } from '../controller.svelte';
  import GuessForm from '../board/GuessForm.svelte';
  import BoardLayout from '../board/BoardLayout.svelte';
  import Keyboard from './Keyboard.svelte';
  import { capital, letterCount, type WheelSession } from './phrase';
  import Display from './Display.svelte';
  import Tiles from './Tiles.svelte';

  const { controller }: { controller: GameController<WheelSession> } = $props();
  const { board, turns, hints, secret } = $derived(controller.session);
  const draft = persistedDraft({ text: '' });

  const highlighted = $derived.by(() => {
    const hint = hints.at(-1);
    return (hint?.after_turn === turns.length ? hint : turns.at(-1)?.feedback)?.positions;
  });

  let warning = $state(false);

  function submit() {
    if (!draft.text.trim()) controller.notify('A letter first, if you please.');
    else if (letterCount(draft.text) > 1) warning = true;
    else send();
  }

  async function send() {
    const { text } = draft;
    warning = false;
    if (await controller.guess(text)) draft.text = withoutSent(draft.text, text);
  }

  function onkey(key: string) {
    if (/^\p{L}$/u.test(key)) controller.guess(capital(key));
    else if (key === '?') controller.hint();
    else return false;
    return true;
  }
</script>

<BoardLayout {controller} {onkey} shortcuts="Press a letter to try it. ? takes a hint.">
  {#snippet display()}
    <Display {controller}><Tiles template={board.template} {secret} {highlighted} /></Display>
  {/snippet}
  {#snippet controls()}
    <GuessForm label="A letter, or the whole phrase" bind:value={draft.text} onsubmit={submit} />
    {#if board.keys.length}<Keyboard {controller} />{/if}
    {#if warning}
      <Dialog title="All or nothing" onclose={() => (warning = false)}>
        <p class="host">“{draft.text.trim()}”</p>
        <p>If that is the phrase, you win. If it is not, you lose at once.</p>
        <div class="row">
          <button class="button" onclick={() => (warning = false)}>Not yet</button>
          <button class="button primary" onclick={send}>Risk it</button>
        </div>
      </Dialog>
    {/if}
  {/snippet}
</BoardLayout>
