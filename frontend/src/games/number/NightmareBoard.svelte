<script lang="ts">
  import { tc } from '$lib/i18n';
  import Icon from '$lib/ui/Icon.svelte';
  import BoardLayout from '../board/BoardLayout.svelte';
  import type { GameController } from '../controller.svelte';
  import Display from './Display.svelte';
  import type { NumberSession } from './words';

  const { controller }: { controller: GameController<NumberSession> } = $props();

  const ANSWERS = [
    {
      result: 'too_low',
      icon: 'up',
      shortcut: 'l',
      text: tc('button: answer a guess at a number', 'Too low'),
    },
    {
      result: 'correct',
      icon: 'check',
      shortcut: 'c',
      text: tc('button: answer a guess at a number', 'Correct'),
    },
    {
      result: 'too_high',
      icon: 'down',
      shortcut: 'h',
      text: tc('button: answer a guess at a number', 'Too high'),
    },
  ] as const;

  function onkey(key: string) {
    const answer = ANSWERS.find(({ shortcut }) => shortcut === key.toLowerCase());
    if (answer) controller.answer({ result: answer.result });
    return answer !== undefined;
  }
</script>

<BoardLayout
  {controller}
  {onkey}
  shortcuts={tc('the keys stay L, C and H', 'L for too low, C for correct, H for too high.')}
>
  {#snippet display()}<Display {controller} />{/snippet}
  {#snippet controls()}
    <div
      role="group"
      dir="ltr"
      aria-label={tc('before: too low, correct or too high', '{number} is', {
        number: controller.session.question,
      })}
    >
      {#each ANSWERS as { result, icon, text } (result)}
        <button
          class={['piece centre', { correct: result === 'correct' }]}
          aria-disabled={controller.recent.has('answer')}
          onclick={() => controller.answer({ result })}
        >
          <Icon name={icon} />{text}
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
    min-height: clamp(4rem, 14dvh, 7rem);
    border-radius: var(--radius);
    font-size: 1.15rem;
  }

  .correct {
    background-color: var(--gold);
  }
</style>
