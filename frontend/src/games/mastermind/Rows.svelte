<!-- @component The peg board: the code behind its screen, then every row, played or not. -->
<script lang="ts">
  import Icon from '../../ui/Icon.svelte';
  import type { GameController } from '../controller.svelte';
  import Peg from './Peg.svelte';
  import type { MastermindSession } from './pegs';
  import Row from './Row.svelte';

  const { controller }: { controller: GameController<MastermindSession> } = $props();
  const { board, turns, hints, secret, mode, tries_left } = $derived(controller.session);
  const rows = $derived(turns.length + tries_left);
  const code = $derived(
    Array.from({ length: board.pegs }, (_, index) =>
      secret ? secret[index] : hints.find(({ position }) => position === index)?.colour,
    ),
  );

  let height = $state(0);

  /** Where the rows do not all fit they scroll, by keyboard too, and the latest stays in view. */
  function showLatest(list: HTMLElement) {
    const latest = list.children[turns.length - 1] as HTMLElement | undefined;
    if (latest) list.scrollTop = latest.offsetTop + latest.offsetHeight * 1.3 - height;
    if (list.scrollHeight > list.clientHeight) list.tabIndex = 0;
    else list.removeAttribute('tabindex');
  }
</script>

<div class="board" style:--pegs={board.pegs} style:--played={turns.length} style:--rows={rows}>
  {#if mode === 'classic'}
    <div
      class="secret"
      role="img"
      aria-label="The code: {code.map((colour) => colour ?? 'hidden').join(', ')}"
    >
      {#each code as colour, index (index)}
        {#if colour}<Peg {colour} />{:else}<b>?</b>{/if}
      {/each}
    </div>
  {/if}
  <ol class="plain" aria-label="Rows" bind:clientHeight={height} {@attach showLatest}>
    {#each { length: rows }, index}
      {const turn = $derived(turns[index])}
      {#if turn}
        {const conflicting = $derived(controller.conflicts.includes(turn.number))}
        <li class={{ latest: index === turns.length - 1, conflicting }}>
          <span class="number" aria-hidden="true">{turn.number}</span>
          <Row guess={turn.guess} feedback={turn.feedback} />
          {#if conflicting}<Icon name="warning" /><span class="visually-hidden">
              (clashes)
            </span>{/if}
        </li>
      {:else}
        <li
          class={['unplayed', { next: controller.playing && index === turns.length }]}
          aria-hidden="true"
        >
          <span class="number" data-number={index + 1}></span><i class="holes"></i><i
            class="pinholes"
          ></i>
        </li>
      {/if}
    {/each}
  </ol>
</div>

<style>
  .board {
    /* Played rows take what the unplayed ones can spare. */
    --spare: calc(100cqh - 1rem - (var(--rows) - var(--played)) * 0.5rem);
    --row: clamp(
      1.45rem,
      var(--spare) / (var(--played) + 1),
      max(2rem, (100cqh - 1.5rem) / 13, 25cqw - 7.5rem)
    );
    --peg: min(
      var(--row) * 0.84,
      (100cqw - 2.75rem) / (var(--pegs) * 1.4 + 0.6),
      max(1.6rem, (100cqw - 9rem) / var(--pegs) / 1.45)
    );
    --peg-room: calc((100cqw - var(--pins) - 9rem) / var(--pegs));
    --peg-gap: clamp(0.2rem, var(--peg-room) - var(--peg), var(--peg) * 0.6);
    --pin: clamp(0.5rem, var(--peg) * 0.38, max(0.8rem, 2.4cqw));
    --pitch: calc(var(--peg) + var(--peg-gap));
    --spread: calc(var(--pitch) * var(--pegs));
    --pins: calc((var(--pin) + 2px) * var(--pegs) / 2);
    --margin: max(1.4rem, (100cqw - var(--spread) - var(--pins) - 4.5rem) / 2);
    display: flex;
    flex-direction: column;
    height: 100%;
    overflow: hidden;
    border: 1px solid var(--gold-shade);
    border-radius: var(--radius);
    background: linear-gradient(100deg, #0000, #d9893f26 30%, #d9893f14 55%, #d9893f2b 70%, #0000)
      var(--brown);
    box-shadow: var(--shadow);
  }

  .secret {
    display: flex;
    flex: none;
    align-items: center;
    gap: var(--peg-gap);
    height: calc(var(--row) + 4px);
    padding-left: var(--margin);
    border-bottom: 1px solid var(--gold-shade);
    background: #0006;
  }

  b {
    width: var(--peg);
    border-radius: 50%;
    box-shadow: inset 0 0 0 1px var(--gold);
    color: var(--accent);
    font: 600 calc(var(--peg) * 0.6) / var(--peg) var(--font-display);
    text-align: center;
  }

  ol {
    position: relative;
    display: flex;
    flex: 1;
    flex-direction: column;
    padding-block: 3px;
    overflow: hidden auto;
    outline-offset: -3px;
    scrollbar-width: thin;
  }

  li {
    display: flex;
    flex: 0 0 var(--row);
    align-items: center;
    padding-right: var(--space-1);
    box-shadow:
      inset 0 1px #0005,
      inset 0 2px #ffffff0d;
  }

  .number {
    flex: none;
    width: var(--margin);
    padding-right: min(0.75rem, var(--margin) / 4);
    color: var(--ink-soft);
    font-size: 0.75rem;
    line-height: 1;
    text-align: end;
  }

  .latest {
    background: #dcb45a26;
  }

  .conflicting {
    background: var(--red);
  }

  .conflicting .number {
    color: var(--cream);
  }

  .unplayed {
    --room: calc(100cqh - 1rem - var(--row) * (var(--played) + 1));
    --empty: calc(var(--room) / (var(--rows) - var(--played)));
    flex: 1 0 0.5rem;
  }

  .next {
    --rim: var(--gold);
  }

  .holes {
    --hole: clamp(2px, var(--empty) * 0.21, 8px);
    align-self: stretch;
    width: var(--spread);
    background: radial-gradient(
        circle,
        #0e0703 var(--hole),
        var(--rim, #dcb45a55) calc(var(--hole) + 0.5px) calc(var(--hole) + 1px),
        #0000 calc(var(--hole) + 1.75px)
      )
      0 50% / var(--pitch) 100%;
    translate: calc(var(--peg-gap) / -2);
  }

  .pinholes {
    --step: calc(var(--pin) + 2px);
    width: var(--pins);
    height: clamp(0.5rem, var(--empty), var(--step) * 2);
    margin-left: 3px;
    background: radial-gradient(circle, #0e0703 22%, #dcb45a33 30%, #0000 38%) 0 0 / var(--step) 50%;
  }

  [data-number] {
    container-type: size;
    display: grid;
    align-content: center;
    align-self: stretch;
  }

  @container (min-height: 0.95rem) {
    [data-number]::before {
      content: attr(data-number);
    }
  }
</style>
