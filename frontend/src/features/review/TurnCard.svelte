<script lang="ts">
  import type { Schemas } from '$lib/api/client';
  import type { Session } from '$lib/api/games';
  import Meter from '$lib/ui/Meter.svelte';
  import type { GameView, Turn } from '$games/interface';

  interface Props {
    grade: Schemas['Review']['turns'][number];
    turn: Turn<Session>;
    view: GameView;
  }
  const { grade, turn, view }: Props = $props();
  const marks = $derived(Object.entries({ Skill: grade.skill, Luck: grade.luck }));
</script>

<li class="card columns">
  <div class="played">
    <h3 class="eyebrow">Turn {grade.number}</h3>
    <dl class="row">
      <div>
        <dt>You played</dt>
        <dd><view.Guess guess={turn.guess} /></dd>
        <dd class="muted">{view.sayTurn(turn)}</dd>
      </div>
      {#if grade.best_guess !== null}
        <div>
          <dt>Best was</dt>
          <dd><view.Guess guess={grade.best_guess as typeof turn.guess} /></dd>
        </div>
      {/if}
    </dl>
  </div>
  <dl class="marks">
    {#if grade.candidates_before !== null && grade.candidates_after !== null}
      <div>
        <dt>Possible</dt>
        <dd>
          {grade.candidates_before.toLocaleString('en')} before, {grade.candidates_after.toLocaleString(
            'en',
          )} after
        </dd>
      </div>
    {/if}
    {#each marks as [name, mark] (name)}
      {#if mark !== null}
        <div>
          <dt>{name}</dt>
          <dd>
            <span><Meter share={mark / 100} /></span>{grade.estimated ? 'about ' : ''}{Math.round(
              mark,
            )}
          </dd>
        </div>
      {/if}
    {/each}
  </dl>
  <p class="host">{grade.comment}</p>
</li>

<style>
  li {
    --column: 19rem;
    align-items: center;
    gap: var(--space-3) var(--space-5);
    padding-block: var(--space-4);
  }

  .played,
  .marks {
    display: grid;
    gap: var(--space-1);
  }

  .row {
    align-items: start;
    column-gap: var(--space-5);
  }

  dt {
    font-size: 0.875rem;
  }

  .marks div {
    display: grid;
    grid-template-columns: 4rem 1fr;
    align-items: center;
  }

  .marks dd {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    font-size: 0.875rem;
    font-weight: 650;
  }

  span {
    --meter: var(--accent);
    flex: 0 0 55%;
  }

  .host {
    grid-column: 1 / -1;
    padding-top: var(--space-3);
    border-top: 1px solid var(--line);
    font-size: 1.05rem;
  }
</style>
