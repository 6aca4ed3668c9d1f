<script lang="ts">
  import { count } from '$lib/ui/words';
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

<BoardLayout {controller} {onkey} shortcuts="Tab to a tile and press Space to place the letter.">
  {#snippet display()}
    <Display {controller}>
      <Tiles
        template={board.template}
        {secret}
        highlighted={positions}
        placing={question === null ? undefined : { letter: question, toggle }}
      />
    </Display>
  {/snippet}
  {#snippet controls()}
    <p class="host">Where does <Guess guess={question ?? ''} /> stand?</p>
    <button
      class="button primary large"
      aria-disabled={controller.recent.has('answer')}
      onclick={answer}
    >
      {#if positions.length}
        On {count(positions.length, 'tile')}
      {:else}
        <span>There is no <span translate="no">{question}</span></span>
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
