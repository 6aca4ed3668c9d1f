<!-- @component One player's game of one round, guess by guess. -->
<script lang="ts">
  import { plural, sentences, t, tc } from '$lib/i18n';
  import type { LoadedGame } from '$games/interface';
  import Dialog from '$lib/ui/Dialog.svelte';
  import Mark from './Mark.svelte';
  import { MARKS, outcomeOf, type Game } from './marks';
  import Secret from './Secret.svelte';

  interface Props {
    played: Game;
    game: LoadedGame;
    /** Given where the round can be played again. */
    onretry?: () => void;
    onclose: () => void;
  }
  const { played, game, onretry, onclose }: Props = $props();
  const { name, round, late, secret, guesses, tries, hints, points, seconds } = $derived(played);

  const kind = $derived(outcomeOf(played));

  function duration(seconds: number) {
    if (seconds < 120)
      return plural('{count} second', '{count} seconds', Math.max(1, Math.round(seconds)));
    return seconds < 7200
      ? plural('{count} minute', '{count} minutes', Math.round(seconds / 60))
      : plural('{count} hour', '{count} hours', Math.round(seconds / 3600));
  }

  const facts = $derived([
    // A loss is charged every try, even where one wrong phrase ended it.
    ...(kind === 'lost' ? [] : [game.view.sayTries(tries)]),
    plural('{count} hint', '{count} hints', hints),
    ...(seconds === null
      ? []
      : [duration(seconds), plural('{count} point', '{count} points', points)]),
  ]);
</script>

<Dialog title={t('{name}, round {round}', { name, round })} {onclose}>
  <div class="outcome inline gap-3">
    <Mark {kind} {late} />
    <p>
      <b>{MARKS[kind]}{late ? ` · ${t('After the deadline')}` : ''}</b>
      <span class="muted">{facts.join(' · ')}</span>
    </p>
  </div>
  {#if played.discounted}
    <p>
      {sentences(
        played.discounted === 'void'
          ? t('This round is void.')
          : t('They have been given another go.'),
        t('This game does not count.'),
      )}
    </p>
  {/if}
  {#if played.seen_before}
    <p>{t('This answer had already been shown on the device that they played on.')}</p>
  {/if}
  {#if secret !== null}
    <div>
      <h3 class="eyebrow">{t('The secret')}</h3>
      <Secret {game} value={secret} />
    </div>
  {/if}
  <div>
    <h3 class="eyebrow">{t('Guesses, in order')}</h3>
    {#if guesses.length}
      <ol class="row" aria-label={tc('what a player guessed', 'Guesses')}>
        {#each guesses as guess, index (index)}<li><Secret {game} value={guess} /></li>{/each}
      </ol>
    {:else}
      <p>{tc('no guesses were made', 'None.')}</p>
    {/if}
  </div>
  <button class="button" onclick={onclose}>{tc('button: close a dialog', 'Close')}</button>
  {#if onretry && !played.discounted}<button class="button" onclick={onretry}>
      {t('Give another go')}
    </button>{/if}
</Dialog>

<style>
  .outcome {
    --mark: 2.5rem;
    line-height: 1.3;
  }

  b {
    display: block;
  }

  h3 {
    margin-bottom: var(--space-1);
  }

  ol {
    column-gap: var(--space-2);
  }

  /* A row of pegs takes a line of its own. */
  li:has(:global([role='img'])) {
    width: 100%;
  }
</style>
