<script lang="ts">
  import type { Schemas } from '$lib/api/client';
  import type { Session } from '$lib/api/games';
  import { t, tc } from '$lib/i18n';
  import type { GameView, Narrowing } from '$games/interface';
  import Gauge from './Gauge.svelte';
  import NarrowingChart from './NarrowingChart.svelte';
  import TurnCard from './TurnCard.svelte';
  import { unusedHints, verdict } from './verdict';

  interface Props {
    review: Schemas['Review'];
    session: Session;
    view: GameView;
  }
  const { review, session, view }: Props = $props();
  const NO_GUESS = t('You made no guess, so your record is spotless. There is nothing to grade.');
  const advice = $derived(unusedHints(session));
  const narrowing = $derived(view.narrowing?.(session) ?? possibleSecrets());

  function possibleSecrets(): Narrowing {
    const steps = review.steps.map(({ kind, number: turn, candidates }) => ({
      label: {
        start: tc('the state before the first turn', 'Start'),
        turn: t('Turn {turn}', { turn }),
        hint: tc('a step of a game at which a hint was taken', 'Hint'),
      }[kind],
      amount: candidates,
    }));
    return { measure: t('Secrets still possible'), scale: 'logarithmic', steps };
  }
</script>

{#if review.turns.length === 0 && session.hints.length === 0}
  <p class="card host">{NO_GUESS}</p>
{:else}
  <div class="panel summary columns">
    <div class="stack">
      {#if review.skill !== null}
        <div class="dials">
          <Gauge
            name={tc('how well somebody plays', 'Skill')}
            value={review.skill}
            meaning={tc('how skill is measured', 'against the best guess')}
          />
          {#if review.luck !== null}
            <Gauge
              name={tc('how fortunate the guesses were', 'Luck')}
              value={review.luck}
              meaning={t('50 is average')}
            />
          {/if}
        </div>
        <p class="host">{verdict(review, session)}</p>
      {:else}
        <p class="host">{review.turns.length ? t('This one is beyond my grading.') : NO_GUESS}</p>
      {/if}
      {#if advice}<p>{advice}</p>{/if}
      {#if session.secret !== null}
        <p>
          <span class="muted">{tc('label before the secret', 'The secret was')}</span>
          <view.Guess guess={session.secret} />
        </p>
      {/if}
    </div>
    {#if narrowing.steps.length}<NarrowingChart {narrowing} />{/if}
  </div>
{/if}
{#if review.turns.length}
  <h2>{t('Turn by turn')}</h2>
  <ol class="stack gap-3">
    {#each review.turns as grade, index (grade.number)}
      <TurnCard {grade} turn={session.turns[index]!} {view} />
    {/each}
  </ol>
{/if}

<style>
  .summary {
    --column: 18rem;
    align-items: center;
    gap: var(--space-5) var(--space-6);
  }

  .dials {
    display: flex;
    justify-content: space-evenly;
  }

  p {
    text-align: center;
    text-wrap: balance;
  }

  h2 {
    margin-bottom: calc(-1 * var(--space-3));
  }
</style>
