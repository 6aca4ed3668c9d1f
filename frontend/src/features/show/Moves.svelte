<!-- @component The buttons for whoever is to move, and the keyboard's way to the same. -->
<script lang="ts">
  import { MediaQuery } from 'svelte/reactivity';
  import { t, tc } from '$lib/i18n';
  import Icon from '$lib/ui/Icon.svelte';
  import { isShortcut } from '$lib/ui/shortcuts';
  import { capital } from '$games/wheel/layout';
  import type { Show } from './show.svelte';
  import type { Turn } from './turn.svelte';

  const { show, turn }: { show: Show; turn: Turn } = $props();
  const { moves, asking, usesKeys } = $derived(turn);
  const hasMouse = new MediaQuery('pointer: fine');

  /** A phone's own keyboard would cover the board, so it opens only where ours cannot spell. */
  const showsField = $derived(!!asking && (!usesKeys || (asking === 'solve' && hasMouse.current)));
  const fieldLabel = $derived(
    { solve: t('The missing letters'), letters: t('Your letters') }[asking as string] ??
      t('A letter'),
  );

  function onkeydown(event: KeyboardEvent) {
    const [{ key }, target] = [event, event.target as Element];
    if (isShortcut(event) || document.querySelector('dialog[open]')) return;
    if (key === 'Escape') return turn.ask();
    if (target.closest('input')) return;
    const letter = capital(key, show.board?.keys);
    const isOnButton = target.closest('a, button:not([aria-disabled=true])');
    if (turn.canPress(letter) && show.board?.keys.includes(letter)) turn.press(letter);
    else if (!asking && moves.includes('vowel') && show.vowels.includes(letter)) turn.ask('vowel');
    else if (key === 'Backspace' && asking === 'solve') turn.erase();
    else if (key === 'PageDown' || (key === ' ' && !isOnButton)) {
      if (!asking && !event.repeat) turn.play('spin');
    } else if (key === 'Enter' && !isOnButton && (turn.attempt || turn.hasAllLetters))
      turn.submit();
    else return;
    event.preventDefault();
  }

  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    turn.submit();
  }
</script>

<svelte:window {onkeydown} />

{#if asking}
  <form {onsubmit}>
    {#if turn.wish}
      <button type="button" class="button" onclick={() => turn.ask()}>
        {tc('button: go back', 'Back')}
      </button>
    {:else if moves.includes('pass') && (show.hosting || show.seats[show.turn!]!.players < 2)}
      <!-- One of a team cannot give up for them all. -->
      <button type="button" class="button" onclick={() => turn.play('pass')}>{t('Give up')}</button>
    {/if}
    {#if showsField}
      <input
        aria-label={fieldLabel}
        placeholder={fieldLabel}
        dir="auto"
        maxlength="200"
        autocomplete="off"
        autocorrect="off"
        autocapitalize="characters"
        spellcheck="false"
        bind:value={turn.typed}
        {@attach (field) => field.focus()}
      />
    {:else if asking === 'solve'}
      <button type="button" class="button" aria-label={t('Erase')} onclick={() => turn.erase()}>
        <Icon name="erase" />
      </button>
    {/if}
    {#if asking === 'solve'}
      <button class="button primary" aria-disabled={turn.attempt?.missing !== 0}>
        {tc('button: send a solve, short', 'That’s it!')}
      </button>
    {:else if asking === 'letters' || showsField}
      <button class="button primary" aria-disabled={!showsField && !turn.hasAllLetters}>
        {t('Turn the tiles')}
      </button>
    {:else if asking === 'vowel'}
      <p>{t('Pick a vowel')}</p>
    {:else}
      <p>{t('Pick a letter for {money}', { money: show.wedge?.value })}</p>
    {/if}
  </form>
{:else}
  <div>
    {#if !moves.length || moves.includes('spin')}
      <button
        class="button primary"
        aria-disabled={!moves.length}
        aria-keyshortcuts="Space"
        onclick={() => turn.play('spin')}
      >
        {tc('button in the show, very short', 'Spin')}
      </button>
    {/if}
    {#if show.vowels.length}
      <button
        class="button"
        aria-disabled={!moves.includes('vowel')}
        onclick={() => moves.includes('vowel') && turn.ask('vowel')}
      >
        {moves.length && !show.vowel_price
          ? tc('button in the show, very short', 'Free vowel')
          : tc('button in the show, very short', 'Vowel 250')}
      </button>
    {/if}
    <button
      class="button"
      aria-disabled={!moves.length}
      onclick={() => moves.length && turn.ask('solve')}
    >
      {tc('button in the show, very short', 'Solve')}
    </button>
    <button class="button quiet" aria-disabled={!moves.length} onclick={() => turn.play('pass')}>
      {tc('button in the show, very short', 'Pass')}
    </button>
  </div>
{/if}

<style>
  form,
  div {
    display: flex;
    flex: 1;
    align-items: center;
    gap: 0.35em;
    min-width: 0;
    font-size: min(1rem, 4.4vw);
  }

  .button {
    flex: 1 1 auto;
    padding-inline: 0.4em;
  }

  .primary {
    flex-grow: 3;
  }

  p {
    display: grid;
    flex: 3 1 auto;
    place-content: center;
    min-height: 2.75rem;
    color: var(--accent);
    font-weight: 700;
  }

  input {
    flex: 1 1 100%;
    font-size: max(1rem, 1em);
    text-transform: uppercase;
  }

  ::placeholder {
    text-transform: none;
  }

  @media (orientation: landscape) and (max-height: 22rem) {
    p,
    .button {
      min-height: 2rem;
      padding-block: 0;
    }
  }

  :global(.big) :is(form, div) {
    flex: none;
    width: 29rem;
    font-size: 1.3rem;
  }

  :global(.big) .button {
    min-height: 3.4rem;
  }
</style>
