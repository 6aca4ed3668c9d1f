<script lang="ts">
  import type { Schemas } from '$lib/api/client';
  import type { Session } from '$lib/api/games';
  import { t, tc } from '$lib/i18n';
  import Meter from '$lib/ui/Meter.svelte';
  import type { GameView, Turn } from '$games/interface';

  interface Props {
    grade: Schemas['Review']['turns'][number];
    turn: Turn<Session>;
    view: GameView;
  }
  const { grade, turn, view }: Props = $props();
  const marks = $derived([
    [tc('how well somebody plays', 'Skill'), grade.skill],
    [tc('how fortunate the guesses were', 'Luck'), grade.luck],
  ] as const);
</script>

<li class="card columns">
  <div class="played">
    <h3 class="eyebrow">{t('Turn {turn}', { turn: grade.number })}</h3>
    <dl class="row">
      <div>
        <dt>{tc('label over a guess', 'You played')}</dt>
        <dd><view.Guess guess={turn.guess} /></dd>
        <dd class="muted">{view.sayTurn(turn)}</dd>
      </div>
      {#if grade.best_guess !== null}
        <div>
          <dt>{tc('label over the best guess', 'Best was')}</dt>
          <dd><view.Guess guess={grade.best_guess as typeof turn.guess} /></dd>
        </div>
      {/if}
    </dl>
  </div>
  <dl class="marks">
    {#if grade.candidates_before !== null && grade.candidates_after !== null}
      <div>
        <dt>{tc('label: how many secrets were possible', 'Possible')}</dt>
        <dd>
          {tc('possible secrets, before and after a guess', '{before} before, {after} after', {
            before: grade.candidates_before,
            after: grade.candidates_after,
          })}
        </dd>
      </div>
    {/if}
    {#each marks as [name, mark] (name)}
      {#if mark !== null}
        <div>
          <dt>{name}</dt>
          <dd>
            <span><Meter share={mark / 100} /></span>{grade.estimated
              ? tc('an estimated mark', 'about {mark}', { mark: Math.round(mark) })
              : Math.round(mark)}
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

  .marks {
    grid-template-columns: minmax(4rem, auto) minmax(0, 1fr);
    align-items: center;
  }

  .marks div {
    display: contents;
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
