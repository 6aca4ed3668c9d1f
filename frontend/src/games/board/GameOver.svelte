<script lang="ts">
  import { isMarked } from '../../api/challenges';
  import { current } from '../../api/user.svelte';
  import Icon from '../../ui/Icon.svelte';
  import ErrorMessage from '../../ui/ErrorMessage.svelte';
  import { Task } from '../../ui/task.svelte';
  import type { GameController } from '../controller.svelte';

  import Confetti from './Confetti.svelte';
  import GuessForm from './GuessForm.svelte';
  import NextRound from './NextRound.svelte';
  import PlayAgain from './PlayAgain.svelte';
  import Share from './Share.svelte';

  const { controller, secretNote }: { controller: GameController; secretNote: string } = $props();
  const { session, game, entry } = $derived(controller);
  const marked = $derived(entry && isMarked(entry.challenge));
  const nightmare = $derived(session.mode === 'nightmare');
  const needsReveal = $derived(nightmare && session.status === 'won' && !session.revealed);
  const headline = $derived.by(() => {
    if (needsReveal) return 'The house is stumped';
    const own = !nightmare && game.view.headline?.(session);
    if (own) return own;
    if (session.status === 'forfeited') return 'You gave up';
    return session.status === 'won' ? 'You win' : 'The house wins';
  });

  let secret = $derived(secretNote);
  let heading: HTMLElement;
  const starting = new Task();

  $effect(() => {
    void headline;
    heading.focus({ preventScroll: true });
  });
</script>

<!-- The second half of a double tap must not land on a button that has only just appeared. -->
<section class={{ untouchable: controller.recent.size > 0 }} aria-labelledby="outcome">
  <div class="result">
    <h2 id="outcome" tabindex="-1" aria-describedby="secret" bind:this={heading}>{headline}</h2>
    {#if !nightmare}
      <p class="muted">
        {#if session.ranked}
          <b>{session.score}</b> points
        {:else if session.late}
          Late, so no points
        {:else if session.points !== null}
          <b>{session.points}</b> points
        {:else}
          No points at stake
        {/if}
      </p>
    {/if}
  </div>
  <div id="secret">
    {#if session.secret !== null}
      <span class="muted">{nightmare ? 'Your secret' : 'The secret'} was</span>
      <game.view.Guess guess={session.secret} />
    {/if}
  </div>
  {#if needsReveal}
    <GuessForm
      label="Your secret"
      action="Reveal"
      bind:value={secret}
      onsubmit={() => controller.reveal(secret)}
    />
  {/if}
  <div class={['next', { marked }]}>
    {#if entry && (marked || current.tab)}
      <NextRound {session} {entry} {starting} />
    {:else if !current.tab}
      <PlayAgain {session} {game} challenge={entry?.challenge} primary={!needsReveal} {starting} />
    {/if}
    {#if game.review && !nightmare}
      <a class="button" href="/games/{session.id}/review"><Icon name="chart" />Review</a>
    {/if}
    {#if !marked}<Share {session} {game} />{/if}
  </div>
  <ErrorMessage error={starting.error} />
</section>

{#if session.status === 'won' && !needsReveal}<Confetti />{/if}

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: clamp(var(--space-2), 4dvh - 1rem, var(--space-4));
    padding: clamp(0.625rem, 3vmin, var(--space-5));
    border: 1px solid var(--gold);
    border-radius: var(--radius-large);
    outline: 1px solid var(--line);
    outline-offset: -4px;
    background: var(--card);
    animation: rise 400ms ease-out;
  }

  .untouchable {
    pointer-events: none;
  }

  .result,
  #secret {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-1) var(--space-2);
    padding-inline: var(--space-1);
  }

  .result {
    align-items: baseline;
    justify-content: space-between;
  }

  #secret:not(:has(*)) {
    display: none;
  }

  h2 {
    color: var(--accent);
    font-size: clamp(1.3rem, 1rem + 1.6vw, 2.2rem);
  }

  b {
    color: var(--ink);
    font: 600 1.4rem/1 var(--font-display);
  }

  .next {
    display: flex;
    flex-wrap: wrap;
    gap: 0.375rem;
    font-size: 0.875rem;
  }

  .next > :global(.button) {
    flex: auto;
    gap: var(--space-1);
    padding-inline: var(--space-2);
  }

  .marked > :global(.primary) {
    flex-grow: 6;
    min-height: 3.25rem;
    font-size: 1.125rem;
  }

  @media (max-width: 21rem) {
    .next > :global(.button > svg) {
      display: none;
    }
  }

  @media (min-width: 50rem) and (min-height: 30rem) {
    .next {
      gap: var(--space-2);
      font-size: 1rem;
    }

    .next > :global(:first-child) {
      flex-basis: 100%;
      min-height: 3.25rem;
    }
  }

  @keyframes rise {
    from {
      opacity: 0;
      translate: 0 1rem;
    }
  }
</style>
