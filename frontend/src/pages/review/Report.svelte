<script lang="ts">
  import type { Schemas } from '../../api/client';
  import type { Session } from '../../api/games';
  import type { GameView, Narrowing } from '../../games/interface';
  import Gauge from './Gauge.svelte';
  import NarrowingChart from './NarrowingChart.svelte';
  import TurnCard from './TurnCard.svelte';

  interface Props {
    review: Schemas['Review'];
    session: Session;
    view: GameView;
  }
  const { review, session, view }: Props = $props();
  const narrowing = $derived(view.narrowing?.(session) ?? possibleSecrets());

  function possibleSecrets(): Narrowing {
    const steps: Narrowing['steps'] = [];
    for (const { number, candidates_before, candidates_after } of review.turns) {
      if (candidates_before === null || candidates_after === null) continue;
      // Only a hint narrows the field between two turns.
      if (candidates_before !== steps.at(-1)?.amount) {
        steps.push({ label: steps.length ? 'Hint' : 'Start', amount: candidates_before });
      }
      steps.push({ label: `Turn ${number}`, amount: candidates_after });
    }
    return { measure: 'Secrets still possible', scale: 'logarithmic', steps };
  }

  function verdict(skill: number, luck: number) {
    if (skill >= 75) {
      return luck < 40
        ? 'Well played, and shabbily treated by fortune.'
        : 'Well played. I resent it.';
    }
    if (luck > 60) return 'Fortune did much of the lifting. Do thank her.';
    return 'There were better guesses. I have taken the liberty of listing them.';
  }
</script>

{#if review.turns.length === 0}
  <p class="card host">You made no guess, so your record is spotless. There is nothing to grade.</p>
{:else}
  <div class="panel summary">
    <div class="stack">
      {#if review.skill !== null && review.luck !== null}
        <div class="dials">
          <Gauge name="Skill" value={review.skill} meaning="against the best guess" />
          <Gauge name="Luck" value={review.luck} meaning="50 is average" />
        </div>
        <p class="host">{verdict(review.skill, review.luck)}</p>
      {:else}
        <p class="host">This one is beyond my grading.</p>
      {/if}
      {#if session.secret !== null}
        <p><span class="muted">The secret was</span> <view.Guess guess={session.secret} /></p>
      {/if}
    </div>
    <NarrowingChart {narrowing} />
  </div>
  <h2>Turn by turn</h2>
  <ol class="stack">
    {#each review.turns as grade, index (grade.number)}
      <TurnCard {grade} turn={session.turns[index]!} {view} />
    {/each}
  </ol>
{/if}

<style>
  .summary {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 18rem), 1fr));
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

  ol {
    gap: var(--space-3);
  }
</style>
