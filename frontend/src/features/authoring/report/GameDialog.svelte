<!-- @component One player's game of one round, guess by guess. -->
<script lang="ts">
  import type { LoadedGame } from '$games/interface';
  import Dialog from '$lib/ui/Dialog.svelte';
  import { capitalise, count } from '$lib/ui/words';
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
    if (seconds < 120) return count(Math.max(1, Math.round(seconds)), 'second');
    return seconds < 7200
      ? count(Math.round(seconds / 60), 'minute')
      : count(Math.round(seconds / 3600), 'hour');
  }

  const facts = $derived([
    // A loss is charged every try, even where one wrong phrase ended it.
    ...(kind === 'lost' ? [] : [count(tries, ...game.view.tries)]),
    count(hints, 'hint'),
    ...(seconds === null ? [] : [duration(seconds), count(points, 'point')]),
  ]);
</script>

<Dialog title="{name}, round {round}" {onclose}>
  <div class="outcome inline gap-3">
    <Mark {kind} {late} />
    <p>
      <b>{MARKS[kind]}{late ? ', after the deadline' : ''}</b>
      <span class="muted">{capitalise(facts.join(', '))}</span>
    </p>
  </div>
  {#if played.discounted}
    <p>
      {played.discounted === 'void' ? 'This round is void.' : 'They have been given another go.'} This
      game does not count.
    </p>
  {/if}
  {#if played.seen_before}
    <p>This answer had already been shown on the device that they played on.</p>
  {/if}
  {#if secret !== null}
    <div>
      <h3 class="eyebrow">The secret</h3>
      <Secret {game} value={secret} />
    </div>
  {/if}
  <div>
    <h3 class="eyebrow">Guesses, in order</h3>
    {#if guesses.length}
      <ol class="row" aria-label="Guesses">
        {#each guesses as guess, index (index)}<li><Secret {game} value={guess} /></li>{/each}
      </ol>
    {:else}
      <p>None.</p>
    {/if}
  </div>
  <button class="button" onclick={onclose}>Close</button>
  {#if onretry && !played.discounted}<button class="button" onclick={onretry}>
      Give another go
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
