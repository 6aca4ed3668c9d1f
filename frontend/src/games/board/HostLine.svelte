<script lang="ts">
  import { t, tc } from '$lib/i18n';
  import Icon from '$lib/ui/Icon.svelte';
  import Speech from '$lib/ui/Speech.svelte';
  import type { GameController } from '../controller.svelte';
  import { narrate, readOut } from '../narration';

  const { controller }: { controller: GameController } = $props();
  const { session, game, notice } = $derived(controller);
  const conflictingTurns = $derived(
    session.turns.filter(({ number }) => controller.conflicts.includes(number)),
  );
</script>

<div class={['line', { warning: notice }]}>
  <Speech>
    <p id="host-line" class="host" role="status">
      <!-- A new element each time, so that the same notice twice is heard twice. -->
      {#key notice ?? session}
        <span class="words">{notice?.text ?? narrate(session, game)}</span>
        <span class="visually-hidden">{readOut(session, game.view)}</span>
      {/key}
    </p>
    {#if conflictingTurns.length}
      <div
        class="conflicts row gap-1"
        role="group"
        aria-label={t('Answers that cannot all be true')}
      >
        <span aria-hidden="true">
          {tc('label before buttons with the turns’ numbers', 'Take back turn')}
        </span>
        {#each conflictingTurns as turn (turn.number)}
          <button
            class="button small danger"
            aria-label={t('Take back turn {turn}: {answer}', {
              turn: turn.number,
              answer: game.view.sayTurn(turn),
            })}
            onclick={() => controller.takeBack(turn.number)}
          >
            <Icon name="undo" />{turn.number}
          </button>
        {/each}
      </div>
    {/if}
  </Speech>
</div>

<style>
  .line {
    --bubble-height: 4.3em;
    font-size: clamp(0.875rem, 0.62rem + 1.2vmin, 1.2rem);
  }

  .words {
    animation: fade-in 250ms;
  }

  .warning p {
    color: var(--red);
  }

  .conflicts {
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
    .line {
      --bubble-height: 6.8em;
      --bubble-padding: 0.7em 0.9em;
    }
  }

  :global(main.over) .line {
    --bubble-height: 3.2em;
  }
</style>
