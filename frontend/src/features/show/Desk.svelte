<!-- @component One seat: its name, its purse and its bank. It is lit on its turn. -->
<script lang="ts">
  import { Tween } from 'svelte/motion';
  import { number, tc } from '$lib/i18n';
  import PlayerName from '$features/room/PlayerName.svelte';
  import { motion } from '$features/room/time.svelte';
  import type { Seat } from './show.svelte';

  const { seat, lit, room }: { seat: Seat; lit: boolean; room: number } = $props();
  const counting = { duration: motion(900) };
  const [purseNow, bankNow] = $derived([seat.purse, seat.bank]);
  const purse = Tween.of(() => purseNow, counting);
  const bank = Tween.of(() => bankNow, counting);
</script>

<li class={{ lit, narrow: room < 10 }} aria-current={lit}>
  <span class="name inline"><PlayerName name={seat.name} {room} /></span>
  <span class="money">
    <b>
      <span class="visually-hidden">{tc('this round’s money in the show', 'Purse')}</span>
      {number(Math.round(purse.current))}
    </b>
    <span class="bank">
      {tc('the money that is safe in the show, very short', 'Bank {money}', {
        money: Math.round(bank.current),
      })}
    </span>
  </span>
</li>

<style>
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: space-between;
    padding: 0.2em 0.25em;
    border: 1px solid var(--line);
    border-radius: 0.5em;
    background: #04191199;
    line-height: 1.1;
    white-space: nowrap;
    transition:
      background 300ms,
      box-shadow 300ms;
  }

  .name {
    gap: 0.3em;
    justify-content: center;
    min-height: 1.3em;
    --long-name: 0.7em;
  }

  /* Two long names must still be told apart. */
  .narrow .name :global(svg) {
    display: none;
  }

  .name :global(bdi) {
    text-align: center;
  }

  .name :global(svg) {
    font-size: 0.75em;
  }

  .money {
    container-type: inline-size;
    text-align: center;
  }

  .money > * {
    display: block;
  }

  @container (min-width: 8.5em) {
    .money > * {
      display: inline-block;
      margin-inline: 0.2em;
    }
  }

  b {
    font: 800 1.45em/1 var(--font-text);
    font-variant-numeric: tabular-nums;
  }

  .bank {
    color: var(--ink-soft);
    font-size: 0.8em;
    font-weight: 650;
  }

  .lit {
    --ink-soft: var(--charcoal);
    border-color: var(--cream);
    background: var(--gold);
    box-shadow: 0 0 0.9em #dcb45aaa;
    color: var(--charcoal);
  }

  @media (forced-colors: active) {
    .lit {
      outline: 3px solid;
    }
  }
</style>
