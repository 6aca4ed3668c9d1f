<script lang="ts">
  import { plural, rich, sentences, t } from '$lib/i18n';
  import Rich from '$lib/i18n/Rich.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import BoardLayout from '../board/BoardLayout.svelte';
  import GuessForm from '../board/GuessForm.svelte';
  import type { GameController } from '../controller.svelte';
  import { textDraft } from '../draft.svelte';
  import { firstGame } from '../firstGame.svelte';
  import Display from './Display.svelte';
  import Keyboard from './Keyboard.svelte';
  import { capital } from './layout';
  import {
    isCountable,
    isEasy,
    isOneKey,
    letterCount,
    tileCount,
    type WheelSession,
  } from './phrase';
  import Tiles from './Tiles.svelte';
  import Tips from './Tips.svelte';

  const { controller }: { controller: GameController<WheelSession> } = $props();
  const { board, turns, hints, secret } = $derived(controller.session);
  const { draft, play, isSending } = textDraft(() => controller);
  const isFirstGame = firstGame(() => controller);

  const highlighted = $derived.by(() => {
    const hint = hints.at(-1);
    return (hint?.after_turn === turns.length ? hint : turns.at(-1)?.feedback)?.positions;
  });

  let warning = $state(false);

  function submit() {
    if (isSending()) return;
    const [typed, tiles] = [letterCount(draft.text), tileCount(board.template)];
    if (!draft.text.trim()) controller.remind(t('A letter first, if you please.'));
    else if (isOneKey(draft.text)) send();
    else if (typed !== tiles && isCountable(draft.text, board))
      controller.refuse(
        sentences(
          plural(
            'Give one letter, or all {n} of the phrase.',
            'Give one letter, or all {n} of the phrase.',
            tiles,
          ),
          plural('That was {n}.', 'That was {n}.', typed),
        ),
      );
    else if (isEasy(controller.session)) send();
    else warning = true;
  }

  function send() {
    warning = false;
    play(draft.text);
  }

  function onkey(key: string) {
    if (/^[\p{L}\p{M}]$/u.test(key)) controller.guess(capital(key, board.keys));
    else if (key === '?' || key === '؟') controller.hint();
    else return false;
    return true;
  }
</script>

<BoardLayout {controller} {onkey} shortcuts={t('Press a letter to try it. ? takes a hint.')}>
  {#snippet display()}
    <Display {controller}>
      <Tiles template={board.template} shape={board} {secret} {highlighted} />
      {#snippet tip()}{#if isFirstGame()}<Tips session={controller.session} />{/if}{/snippet}
    </Display>
  {/snippet}
  {#snippet controls()}
    <GuessForm
      label={t('A letter, or the whole phrase')}
      dir="auto"
      bind:value={draft.text}
      onsubmit={submit}
    />
    {#if board.keys.length}<Keyboard {controller} />{/if}
    {#if warning}
      <Dialog title={t('All or nothing')} onclose={() => (warning = false)}>
        <p class="host">
          <Rich text={rich('“<phrase>{guess}</phrase>”', { guess: draft.text.trim() })}>
            {#snippet phrase(text)}<bdi translate="no" lang={board.language}>{text}</bdi>{/snippet}
          </Rich>
        </p>
        <p>{t('If that is the phrase, you win. If it is not, you lose at once.')}</p>
        {#if board.accents_count}<p>
            {t('Accents count, but a wrong accent costs only a miss.')}
          </p>{/if}
        <div class="row">
          <button class="button" onclick={() => (warning = false)}>{t('Not yet')}</button>
          <button class="button primary" onclick={send}>{t('Risk it')}</button>
        </div>
      </Dialog>
    {/if}
  {/snippet}
</BoardLayout>
