<script lang="ts">
  import { isMarked } from '$lib/api/challenges';
  import { richPlural, sentences, t, tc } from '$lib/i18n';
  import Rich from '$lib/i18n/Rich.svelte';
  import { current } from '$lib/identity/current.svelte';
  import { links } from '$lib/links';
  import Dialog from '$lib/ui/Dialog.svelte';
  import Icon from '$lib/ui/Icon.svelte';
  import type { GameController } from '../controller.svelte';
  import { fetchDailyRecord } from '../dailies';
  import { isSecondOfToday } from '../daily/counted';

  const { controller }: { controller: GameController } = $props();
  const { session, entry } = $derived(controller);
  const canTakeBack = $derived(
    session.turns.length > 0 && session.status !== 'forfeited' && !session.revealed,
  );

  let confirming = $state(false);

  /** It is a daily phrase in a second language, which no streak depends on. */
  let isSecond = $state(false);

  async function confirm() {
    confirming = true;
    if (session.daily && controller.game.languages.length)
      isSecond = isSecondOfToday(
        session,
        await fetchDailyRecord(session.game).catch(() => undefined),
      );
  }

  function giveUp() {
    confirming = false;
    controller.forfeit();
  }
</script>

<div class="actions">
  <a class="button quiet small" href={links.home()}>
    <Icon name="back" />{tc('link: the home page', 'Menu')}
  </a>
  {#if session.mode === 'nightmare'}
    {#if canTakeBack}
      <button
        class="button small"
        aria-disabled={controller.recent.has('take back')}
        onclick={() => controller.takeBack(session.turns.length)}
      >
        <Icon name="undo" />{tc('button: undo an answer', 'Take back')}
      </button>
    {/if}
  {:else if controller.playing && session.hints.length + session.hints_left > 0}
    <!-- Not `disabled`, which would drop the focus when the last hint is taken. -->
    <button
      class="button small"
      aria-disabled={session.hints_left === 0 || controller.recent.has('hint')}
      onclick={() => session.hints_left > 0 && controller.hint()}
    >
      <Icon name="hint" /><Rich
        text={richPlural(
          'Hint <b>{n}</b> <unseen>left</unseen>',
          'Hint <b>{n}</b> <unseen>left</unseen>',
          session.hints_left,
        )}
      >
        {#snippet b(text)}<b>{text}</b>{/snippet}
        {#snippet unseen(text)}<span class="visually-hidden">{text}</span>{/snippet}
      </Rich>
    </button>
  {/if}
  {#if controller.playing}
    <button class="button quiet small" onclick={confirm}>
      <Icon name="flag" />{tc('button: forfeit the game', 'Give up')}
    </button>
  {:else if entry && isMarked(entry.challenge)}
    {#if entry.challenge.rounds > 1}
      <a class="button quiet small" href={links.challenge(entry.challenge.id)}>
        {t('All your rounds')}
      </a>
    {/if}
  {:else if entry}
    <a class="button small" href={links.challenge(entry.challenge.id)}>
      <Icon name="cup" />{t('How the others did')}
    </a>
  {:else if session.score && current.user?.guest}
    <a class="button quiet small" href={links.signUp()}>
      <Icon name="cup" />{t('Sign up to be ranked')}
    </a>
  {/if}
</div>

{#if confirming}
  <Dialog title={t('Give up this game?')} onclose={() => (confirming = false)}>
    <p>
      {sentences(
        t('It ends here, as a loss.'),
        session.daily &&
          !session.late &&
          !isSecond &&
          t('That ends a streak, and there is no second try.'),
        !controller.live && t('To leave and come back to it later, choose Menu instead.'),
      )}
    </p>
    <div class="row">
      <button class="button" onclick={() => (confirming = false)}>
        {tc('button: do not give up', 'Play on')}
      </button>
      <button class="button danger" onclick={giveUp}>{t('Yes, give up')}</button>
    </div>
  </Dialog>
{/if}

<style>
  .actions {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
  }

  /* Most languages' three labels leave no room for the icons. */
  @media (max-width: 23rem) {
    .actions:not(:lang(en)) :global(svg) {
      display: none;
    }
  }

  .actions .button {
    gap: 0.35em;
    padding-inline: 0.6em;
  }

  b {
    flex: none;
    width: 1.4em;
    border-radius: 50%;
    background: var(--gold);
    color: var(--charcoal);
    line-height: 1.4;
  }
</style>
