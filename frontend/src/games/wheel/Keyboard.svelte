<script lang="ts">
  import type { GameController } from '../controller.svelte';
  import type { WheelSession } from './phrase';

  const { controller }: { controller: GameController<WheelSession> } = $props();
  const { board, turns } = $derived(controller.session);
  const misses = $derived(turns.filter((t) => !t.feedback.positions.length).map((t) => t.guess));

  function outcomeOf(key: string) {
    if (board.tried.includes(key)) return misses.includes(key) ? 'missed' : 'found';
  }
</script>

<div role="group" aria-label="Letters" class={{ dense: board.keys.length > 27 }}>
  {#each board.keys as key (key)}
    {const outcome = $derived(outcomeOf(key))}
    <!-- A used key is not `disabled`, which would drop the focus. -->
    <button
      class={['piece', outcome ?? (controller.recent.has(`guess ${key}`) && 'pressed')]}
      aria-label={outcome && `${key}, ${outcome}`}
      aria-disabled={outcome !== undefined}
      onclick={() => outcome ?? controller.guess(key)}
    >
      {key}
    </button>
  {/each}
</div>

<style>
  div {
    --columns: 9;
    --height: clamp(2rem, 6dvh, 3rem);
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 4px;
  }

  @media (min-width: 50rem) and (min-height: 42rem) {
    div {
      --columns: 7;
    }
  }

  .dense {
    --columns: 10;
    --height: clamp(1.6rem, 4.8dvh, 2.75rem);
  }

  button {
    width: calc((100% + 3px) / var(--columns) - 4px);
    height: var(--height);
    border-radius: 0.35rem;
    font-size: 1.15rem;
    line-height: 1;
  }

  .pressed {
    background: var(--cream-shade);
  }

  .found,
  .missed {
    box-shadow: none;
    cursor: default;
  }

  .found {
    background: var(--gold);
    text-decoration: underline;
    text-underline-offset: 0.15em;
  }

  .missed {
    background:
      linear-gradient(to top right, #0000 48%, var(--bad) 0 52%, #0000 0) center / 70% 70% no-repeat,
      var(--card);
    color: var(--ink-soft);
  }
</style>
