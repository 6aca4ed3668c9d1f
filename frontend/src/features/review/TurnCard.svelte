<script lang="ts">
  import type { Schemas } from '$lib/api/client';
  import type { Session } from '$lib/api/games';
  import type { GameView, Turn } from '$games/interface';

  interface Props {
    grade: Schemas['Review']['turns'][number];
    turn: Turn<Session>;
    view: GameView;
  }
  const { grade, turn, view }: Props = $props();
  const marks = $derived(Object.entries({ Skill: grade.skill, Luck: grade.luck }));
</script>

<li class="card">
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
          <dd><i style:--mark="{mark}%"></i>{grade.estimated ? 'about ' : ''}{Math.round(mark)}</dd>
        </div>
      {/if}
    {/each}
  </dl>
  <p class="host">{grade.comment}</p>
</li>

<style>
  li {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 19rem), 1fr));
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
    color: var(--ink-soft);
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

  i {
    flex: 0 0 55%;
    height: 0.5rem;
    border-radius: 1rem;
    background: linear-gradient(to right, var(--accent) var(--mark), var(--line) 0);
  }

  .host {
    grid-column: 1 / -1;
    padding-top: var(--space-3);
    border-top: 1px solid var(--line);
    font-size: 1.05rem;
  }
</style>
