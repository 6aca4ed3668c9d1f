<!-- @component The puzzle between the clock and the count. When the round is over, it turns up. -->
<script lang="ts">
  import { richPlural, t, tc } from '$lib/i18n';
  import Rich from '$lib/i18n/Rich.svelte';
  import type { LoadedGame } from '$games/interface';
  import Clock from '$features/room/Clock.svelte';
  import Puzzle from '../Puzzle.svelte';
  import type { Round, Tally } from '../rounds';
  import { isBig } from '$features/room/size';

  const { game, round, tally }: { game: LoadedGame; round: Round; tally: Tally } = $props();
  const counted = $derived((round.open ? tally.finished : tally.winners).length);
  const score = $derived.by(() => {
    const values = { players: tally.present };
    return round.open
      ? richPlural(
          '<b>{n}</b> of {players} <below>finished</below>',
          '<b>{n}</b> of {players} <below>finished</below>',
          counted,
          values,
        )
      : richPlural(
          '<b>{n}</b> of {players} <below>found it</below>',
          '<b>{n}</b> of {players} <below>found it</below>',
          counted,
          values,
        );
  });
</script>

<section aria-label={round.open ? t('The puzzle') : t('The secret')}>
  <div class="clock">
    {#if round.open}
      <Clock {round} dial={isBig.current} />
    {:else}
      <p class="host">{tc('beside the secret, which is shown large', 'The secret was')}</p>
    {/if}
  </div>
  <div class="puzzle"><Puzzle {game} {round} /></div>
  <p class="count">
    <Rich text={score}>
      {#snippet b(text)}{#key text}<b class="amount">{text}</b>{/key}{/snippet}
      {#snippet below(text)}<span>{text}</span>{/snippet}
    </Rich>
  </p>
</section>

<style>
  section {
    display: grid;
    grid-template: auto 7.5rem / minmax(0, 1fr) fit-content(55%);
    align-items: center;
    gap: var(--space-2) var(--space-4);
  }

  .puzzle {
    grid-area: 2 / 1 / auto / -1;
    height: 100%;
  }

  b {
    display: inline-block;
    animation: count 400ms ease-out;
  }

  :global(.big) {
    section {
      grid-template: minmax(0, 1fr) / 11rem minmax(0, 1fr) 11rem;
      gap: 1.5rem;
      text-align: center;
    }

    .puzzle {
      grid-area: 1 / 2;
    }

    .clock {
      container-type: size;
      display: grid;
      place-content: center;
      height: 100%;
    }

    .clock > :global(div) {
      width: 100cqmin;
    }

    .host {
      font-size: 2.1rem;
      line-height: 1.1;
    }

    .count {
      font-size: 1.5rem;
      line-height: 1.1;
    }

    span {
      display: block;
    }

    b {
      font-size: 4rem;
    }
  }

  @keyframes count {
    from {
      scale: 1.5;
    }
  }
</style>
