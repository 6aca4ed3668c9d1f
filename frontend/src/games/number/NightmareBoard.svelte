<script lang="ts">
  import Icon from '$lib/ui/Icon.svelte';
  import { capitalise } from '$lib/ui/words';
  import BoardLayout from '../board/BoardLayout.svelte';
  import type { GameController } from '../controller.svelte';
  import Display from './Display.svelte';
  import { RESULTS, type NumberSession } from './words';

  const { controller }: { controller: GameController<NumberSession> } = $props();

  const ANSWERS = [
    { result: 'too_low', icon: 'up', shortcut: 'l' },
    { result: 'correct', icon: 'check', shortcut: 'c' },
    { result: 'too_high', icon: 'down', shortcut: 'h' },
  ] as const;

  function onkey(key: string) {
    const answer = ANSWERS.find(({ shortcut }) => shortcut === key.toLowerCase());
    if (answer) controller.answer({ result: answer.result });
    return answer !== undefined;
  }
</script>

<BoardLayout {controller} {onkey} shortcuts="L for too low, C for correct, H for too high.">
  {#snippet display()}<Display {controller} />{/snippet}
  {#snippet controls()}
    <div role="group" aria-label="{controller.session.question} is">
      {#each ANSWERS as { result, icon } (result)}
        <button
          class={['piece centre', { correct: result === 'correct' }]}
          aria-disabled={controller.recent.has('answer')}
          onclick={() => controller.answer({ result })}
        >
          <Icon name={icon} />{capitalise(RESULTS[result])}
        </button>
      {/each}
    </div>
  {/snippet}
</BoardLayout>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: var(--space-2);
  }

  button {
    place-items: center;
    height: clamp(4rem, 14dvh, 7rem);
    border-radius: var(--radius);
    font-size: 1.15rem;
  }

  .correct {
    background-color: var(--gold);
  }
</style>
