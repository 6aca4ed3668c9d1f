<!-- @component The peg board: the code behind its screen, then the rows that are played or to come. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { tc } from '$lib/i18n';
  import Icon from '$lib/ui/Icon.svelte';
  import type { GameController } from '../controller.svelte';
  import Peg from './Peg.svelte';
  import { pinColumns, type MastermindSession } from './pegs';
  import Row from './Row.svelte';
  import { sayCode } from './words';

  interface Props {
    controller: GameController<MastermindSession>;
    /** The empty rows make way for the ending. */
    over: boolean;
    /** It lies over the empty rows. */
    tip?: Snippet;
  }
  const { controller, over, tip }: Props = $props();
  const { board, turns, hints, secret, mode, tries_left } = $derived(controller.session);
  const rows = $derived(turns.length + (over ? 0 : tries_left));
  const code = $derived(
    Array.from({ length: board.pegs }, (_, index) =>
      secret ? secret[index] : hints.find(({ position }) => position === index)?.colour,
    ),
  );

  let height = $state(0);

  /** Where the rows do not all fit they scroll, by keyboard too, and the latest stays in view. */
  function showLatest(box: HTMLElement) {
    const latest = box.children[turns.length - 1] as HTMLElement | undefined;
    if (latest) box.scrollTop = latest.offsetTop + latest.offsetHeight * 1.3 - height;
    if (box.scrollHeight > box.clientHeight) box.tabIndex = 0;
    else box.removeAttribute('tabindex');
  }
</script>

<div
  class={['board tray', { over, bare: rows === 0 }]}
  style:--pegs={board.pegs}
  style:--pin-columns={pinColumns(board.pegs)}
  style:--played={turns.length}
  style:--rows={rows}
>
  {#if mode === 'classic'}
    <div class="secret inline" role="img" dir="ltr" aria-label={sayCode(code)}>
      {#each code as colour, index (index)}
        {#if colour}<Peg {colour} />{:else}<b>?</b>{/if}
      {/each}
    </div>
  {/if}
  <ol
    class="plain"
    dir="ltr"
    aria-label={tc('the list of rows of pegs', 'Rows')}
    bind:clientHeight={height}
    {@attach showLatest}
  >
    {#each { length: rows }, index}
      {const turn = $derived(turns[index])}
      {#if turn}
        {const conflicting = $derived(controller.conflicts.includes(turn.number))}
        <li class={['inline', { latest: index === turns.length - 1, conflicting }]}>
          <span class="number" aria-hidden="true">{turn.number}</span>
          <Row guess={turn.guess} feedback={turn.feedback} />
          {#if conflicting}<Icon name="warning" /><span class="visually-hidden">
              {tc('this answer contradicts another', '(clashes)')}
            </span>{/if}
        </li>
      {:else}
        <li class={['unplayed inline', { next: index === turns.length }]} aria-hidden="true">
          <span class="number" data-number={index + 1}></span><i class="holes"></i><i
            class="pinholes"
          ></i>
        </li>
      {/if}
    {/each}
  </ol>
  {#if tip}<div class={['tip', { opening: !turns.length }]}>{@render tip()}</div>{/if}
</div>

<style>
  .board {
    /* The largest peg that the width allows. It fixes the columns, which so never move. */
    --cell: min(
      (100cqw - 2.25rem) / (var(--pegs) * 1.14 + var(--pin-columns) * 0.6 + 0.4),
      max(2.5rem, 9cqh)
    );
    /* Played rows take what the unplayed ones can spare. */
    --spare: calc(100cqh - 0.75rem - (var(--rows) - var(--played)) * 0.7rem);
    --row: clamp(1.45rem, var(--spare) / (var(--played) + 1), var(--cell) * 1.22);
    --peg: min(var(--row) * 0.86, var(--cell));
    --pitch: calc(var(--cell) * 1.14);
    --peg-gap: calc(var(--pitch) - var(--peg));
    --spread: calc(var(--pitch) * var(--pegs));
    --pin-lines: calc(var(--pegs) / var(--pin-columns));
    --pin: min(var(--cell) * 0.5, var(--peg) * 0.7, (var(--row) - 5px) / var(--pin-lines));
    --pin-pitch: calc(var(--cell) * 0.6);
    --pin-gap: calc(var(--pin-pitch) - var(--pin));
    --pins: calc(var(--pin-pitch) * var(--pin-columns));
    --pins-apart: calc(var(--cell) * 0.3 + (var(--peg-gap) + var(--pin-gap)) / 2);
    --margin: calc(
      (100cqw - var(--spread) - var(--pins) - var(--cell) * 0.3 + var(--peg-gap)) / 2 + 0.5rem
    );
    position: relative;
    display: flex;
    flex-direction: column;
    height: 100%;
    overflow: hidden;
  }

  .over {
    top: 50%;
    height: auto;
    max-height: 100%;
    translate: 0 -50%;
  }

  .bare .secret {
    justify-content: center;
    height: calc(var(--row) * 1.5);
    padding: 0;
    border: 0;
  }

  .bare:not(:has(.secret)),
  .bare ol {
    display: none;
  }

  .tip {
    position: absolute;
    inset: calc(var(--row) * (var(--played) + 1) + 0.6rem) var(--space-2) auto;
  }

  .opening {
    top: auto;
    bottom: var(--space-2);
  }

  .secret {
    flex: none;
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
    flex: auto;
    flex-direction: column;
    padding-block: 3px;
    overflow: hidden auto;
    outline-offset: -3px;
    scrollbar-width: thin;
  }

  li {
    flex: 0 0 var(--row);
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

  li:where(:nth-child(even):not(.unplayed)) {
    background: #0003;
  }

  li.latest {
    background: #dcb45a26;
  }

  li.conflicting {
    background: var(--red);
  }

  .conflicting :global(svg) {
    width: 0.9rem;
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
    align-self: stretch;
    width: var(--pins);
    margin-left: calc(var(--cell) * 0.3 - var(--peg-gap) / 2);
    background: radial-gradient(circle, #0e0703 1.5px, #dcb45a33 2.5px, #0000 3.25px) 0 50% /
      var(--pin-pitch) 100%;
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
