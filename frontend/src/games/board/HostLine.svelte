<script lang="ts">
  import HostFace from '$lib/ui/HostFace.svelte';
  import Icon from '$lib/ui/Icon.svelte';
  import type { GameController } from '../controller.svelte';
  import { narrate, readOut } from '../narration';

  const { controller }: { controller: GameController } = $props();
  const { session, game, notice } = $derived(controller);
  const conflictingTurns = $derived(
    session.turns.filter(({ number }) => controller.conflicts.includes(number)),
  );
</script>

<div class={['line', { warning: notice }]}>
  <HostFace />
  <div class="bubble">
    <p id="host-line" class="host" role="status">
      <!-- A new element each time, so that the same notice twice is heard twice. -->
      {#key notice ?? session}
        <span class="words">{notice?.text ?? narrate(session, game)}</span>
        <span class="visually-hidden">{readOut(session, game.view)}</span>
      {/key}
    </p>
    {#if conflictingTurns.length}
      <div class="conflicts" role="group" aria-label="Answers that cannot all be true">
        <span aria-hidden="true">Take back turn</span>
        {#each conflictingTurns as turn (turn.number)}
          <button
            class="button small danger"
            aria-label="Take back turn {turn.number}: {game.view.sayTurn(turn)}"
            onclick={() => controller.takeBack(turn.number)}
          >
            <Icon name="undo" />{turn.number}
          </button>
        {/each}
      </div>
    {/if}
  </div>
</div>

<style>
  .line {
    display: flex;
    align-items: center;
    gap: 0.6em;
    font-size: clamp(0.875rem, 0.62rem + 1.2vmin, 1.2rem);
    /* A script with no italic, such as Arabic or Korean, is harder to read when it is slanted. */
    font-synthesis-style: none;
  }

  .bubble {
    --accent: var(--charcoal);
    position: relative;
    display: grid;
    flex: 1;
    align-content: center;
    min-width: 0;
    min-height: 4.3em;
    padding: 0.35em 0.75em;
    border-radius: var(--radius);
    background: var(--cream);
    box-shadow: var(--shadow);
    color: var(--charcoal);
  }

  .bubble::before {
    content: '';
    position: absolute;
    top: calc(50% - 0.35em);
    left: -0.3em;
    width: 0.7em;
    height: 0.7em;
    background: inherit;
    rotate: 45deg;
  }

  p {
    font-size: 1em;
    line-height: 1.2;
    overflow-wrap: anywhere;
    text-wrap: pretty;
  }

  .words {
    animation: speak 250ms;
  }

  .warning p {
    color: var(--red);
  }

  .conflicts {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-1);
    margin-block: var(--space-1) 2px;
    font-size: 0.8rem;
    font-weight: 650;
  }

  .conflicts button {
    gap: 2px;
    min-height: 1.75rem;
    padding-inline: var(--space-2);
  }

  @media (min-width: 50rem) and (min-height: 40rem) {
    .bubble {
      min-height: 6.8em;
      padding: 0.7em 0.9em;
    }
  }

  :global(main.over) .bubble {
    min-height: 3.2em;
  }

  @keyframes speak {
    from {
      opacity: 0;
    }
  }
</style>
