<script lang="ts">
  import { plural, rich, t } from '$lib/i18n';
  import Rich from '$lib/i18n/Rich.svelte';
  import BoardLayout from '../board/BoardLayout.svelte';
  import type { GameController } from '../controller.svelte';
  import Display from './Display.svelte';
  import Guess from './Guess.svelte';
  import type { WheelSession } from './phrase';
  import Tiles from './Tiles.svelte';

  const { controller }: { controller: GameController<WheelSession> } = $props();
  const { board, question, secret, version } = $derived(controller.session);

  // Each new question starts with no tile chosen.
  let positions: number[] = $derived.by(() => (void version, []));

  function toggle(position: number) {
    const others = positions.filter((chosen) => chosen !== position);
    positions = others.length < positions.length ? others : [...others, position];
  }

  const answer = () => controller.answer({ positions });

  function onkey(key: string) {
    if (key === 'Enter') answer();
    return key === 'Enter';
  }
</script>

<BoardLayout
  {controller}
  {onkey}
  shortcuts={t('Tab to a tile and press Space to place the letter.')}
>
  {#snippet display()}
    <Display {controller}>
      <Tiles
        template={board.template}
        shape={board}
        {secret}
        highlighted={positions}
        placing={question === null ? undefined : { letter: question, toggle }}
      />
    </Display>
  {/snippet}
  {#snippet controls()}
    <p class="host">
      <Rich text={rich('Where does <letter></letter> stand?')}>
        {#snippet letter()}<span lang={board.language}>
            <Guess guess={question ?? ''} />
          </span>{/snippet}
      </Rich>
    </p>
    <button
      class="button primary large"
      aria-disabled={controller.recent.has('answer')}
      onclick={answer}
    >
      {#if positions.length}
        {plural('On {count} tile', 'On {count} tiles', positions.length)}
      {:else}
        <span>
          <Rich text={rich('There is no <letter></letter>')}>
            {#snippet letter()}<bdi translate="no" lang={board.language}>{question}</bdi>{/snippet}
          </Rich>
        </span>
      {/if}
    </button>
  {/snippet}
</BoardLayout>

<style>
  p {
    font-size: 1.35rem;
    font-style: italic;
    text-align: center;
  }
</style>
