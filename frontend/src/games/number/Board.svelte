<script lang="ts">
  import { t } from '$lib/i18n';
  import BoardLayout from '../board/BoardLayout.svelte';
  import EraseButton from '../board/EraseButton.svelte';
  import GuessForm from '../board/GuessForm.svelte';
  import type { GameController } from '../controller.svelte';
  import { textDraft } from '../draft.svelte';
  import { firstGame } from '../firstGame.svelte';
  import Display from './Display.svelte';
  import Tips from './Tips.svelte';
  import type { NumberSession } from './words';

  const { controller }: { controller: GameController<NumberSession> } = $props();
  const { draft, play, isSending } = textDraft(() => controller);
  const isFirstGame = firstGame(() => controller);

  const press = (digit: string) => (draft.text += digit);
  const erase = () => (draft.text = draft.text.slice(0, -1));

  function submit() {
    if (!draft.text.trim()) controller.remind(t('A number first, if you please.'));
    else if (!isSending()) play(draft.text);
  }

  function onkey(key: string) {
    if (/^\d$/.test(key)) press(key);
    else if (key === 'Backspace') erase();
    else if (key === 'Enter') submit();
    else if (key.toLowerCase() === 'h') controller.hint();
    else return false;
    return true;
  }
</script>

<BoardLayout {controller} {onkey} shortcuts={t('Type a number and press Enter. H takes a hint.')}>
  {#snippet display()}
    <Display {controller}>
      {#if isFirstGame()}<Tips session={controller.session} />{/if}
    </Display>
  {/snippet}
  {#snippet controls()}
    <GuessForm
      label={t('Your guess')}
      inputmode="numeric"
      bind:value={draft.text}
      onsubmit={submit}
    >
      <EraseButton onclick={erase} />
    </GuessForm>
    <div role="group" aria-label={t('Keypad')} dir="ltr" translate="no">
      {#each '1234567890' as digit (digit)}
        <button class="piece" onclick={() => press(digit)}>{digit}</button>
      {/each}
    </div>
  {/snippet}
</BoardLayout>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(5, 1fr);
    gap: 0.375rem;
  }

  .piece {
    height: clamp(2.5rem, 7.5dvh, 4rem);
    border-radius: var(--radius);
    font-size: 1.5rem;
  }

  @media (min-width: 50rem) and (min-height: 45rem) {
    div {
      grid-template-columns: repeat(3, 1fr);
    }

    .piece {
      height: 3.25rem;
    }

    .piece:last-child {
      grid-column: 2;
    }
  }
</style>
