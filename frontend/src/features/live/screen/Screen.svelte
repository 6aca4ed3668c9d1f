<!-- @component What the room sees. It never shows a guess. On a phone it is one column. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Speech from '$lib/ui/Speech.svelte';
  import Confetti from '$games/board/Confetti.svelte';
  import type { LoadedGame } from '$games/interface';
  import { levelOf } from '$games/levels';
  import { leadLine, lobbyLine, podiumLine, revealLine, roundLine } from '../commentary';
  import type { Feed } from '$features/challenges/feed.svelte';
  import { shownPhase } from '../phase.svelte';
  import { medallists, ranked, secondsLeft, tallyOf, type Phase } from '../rounds';
  import { delay, motion, tickingNow } from '../time.svelte';
  import Finale from './Finale.svelte';
  import Lanes from './Lanes.svelte';
  import Lobby from './Lobby.svelte';
  import MovingStandings from './MovingStandings.svelte';
  import RoundCard from './RoundCard.svelte';
  import { isBig } from './size';
  import { playCues } from './soundCues.svelte';
  import Stage from './Stage.svelte';
  import TopBar from './TopBar.svelte';

  interface Props {
    feed: Feed;
    game: LoadedGame;
    title: string;
    /** The page has shown a round before this screen, on the host's own board. */
    sawRound?: boolean;
    /** Only a hosted screen has any. */
    controls?: Snippet<[phase: Phase, skipToPodium: () => void]>;
  }
  const { feed, game, title, sawRound, controls }: Props = $props();
  const { challenge } = $derived(feed);
  const { round } = $derived(challenge);
  const players = $derived(ranked(feed.players ?? []));

  const LAST_REVEAL_MS = 7000;
  /** From one plinth to the next. */
  const BEAT_MS = 1100;

  // svelte-ignore state_referenced_locally
  const shown = shownPhase(() => challenge, LAST_REVEAL_MS, sawRound);
  const phase = $derived(shown.current);
  const crowning = delay(motion(2 * BEAT_MS + 500), () => phase);
  const crowned = $derived(phase === 'podium' && crowning.passed);

  const now = $derived(round?.open ? tickingNow() : Infinity);
  const left = $derived(round?.open ? secondsLeft(round, now) : undefined);
  const tally = $derived(round && tallyOf(players, round, now));

  const line = $derived.by(() => {
    if (!feed.players) return 'One moment.';
    if (phase === 'lobby') return lobbyLine(challenge, players);
    if (!round || !tally) return 'Over before it began. I shall put the chairs away.';
    if (challenge.private)
      return 'Each of you has your own result, and I am the soul of discretion.';
    if (phase === 'podium') return crowned ? podiumLine(players) : 'And so, in reverse order…';
    if (phase === 'round') return roundLine(challenge, round, tally, (left ?? Infinity) <= 10);
    const lead = challenge.status === 'open' ? leadLine(players, round) : 'Now for the reckoning.';
    return `${revealLine(round, tally)} ${lead}`;
  });

  playCues(() => ({
    phase,
    crowned,
    left,
    players: feed.players && players.length,
    winners: tally?.winners.length ?? 0,
  }));

  let main: HTMLElement;
  $effect(() => {
    if (document.activeElement === document.body || !phase) main.focus({ preventScroll: true });
  });

  /** Otherwise the Space that follows a click would press the same button again. */
  function dropFocusAfterClick({ detail, target }: MouseEvent) {
    if (detail && (target as Element).closest('button')) main.focus({ preventScroll: true });
  }
</script>

<svelte:window onclickcapture={dropFocusAfterClick} />

<main class={['panel', { big: isBig.current }]} tabindex="-1" aria-label={title} bind:this={main}>
  <TopBar {challenge} {phase} {title} />
  <div
    class={['scene stack gap-3', phase, { crowded: players.length > 36, few: players.length <= 6 }]}
  >
    {#if phase === 'lobby'}
      <Lobby {challenge} {game} players={feed.players && players} hosted={!!controls} />
    {:else if phase === 'podium'}
      {#if feed.players}<Finale {challenge} {players} beat={motion(BEAT_MS)} />{/if}
    {:else if round && tally}
      {#key round.number}
        <Stage {game} {round} {tally} />
        {#if challenge.private}
          <!-- Nobody's result is for the room. -->
        {:else if round.open || challenge.status === 'closed'}
          <Lanes {players} {round} {game} tries={levelOf(game, challenge.level).tries} {now} />
        {:else}
          <MovingStandings {players} {round} />
        {/if}
      {/key}
    {/if}
  </div>
  {#if round?.open && isBig.current}
    {#key round.number}
      <RoundCard
        number={round.number}
        last={round.number > 1 && round.number === challenge.rounds}
      />
    {/key}
  {/if}
  <div class="speech">
    <Speech>
      <p class="host">
        {#key line}<span>{line}</span>{/key}
      </p>
    </Speech>
  </div>
  {#if controls}<div class="controls">{@render controls(phase, shown.skipToPodium)}</div>{/if}
  {#if crowned && medallists(players).length}<Confetti />{/if}
</main>

<style>
  main {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: var(--space-3);
    width: min(100% - var(--space-2), 40rem);
    margin: 0 auto var(--space-1);
    padding: var(--space-3) var(--space-3) 0;
    outline: none;
  }

  .scene {
    flex: 1;
    order: 1;
    padding-bottom: var(--space-3);
  }

  .speech {
    --bubble-height: 3.1em;
    font-size: 0.9rem;
  }

  span {
    animation: fade-in 350ms;
  }

  .controls {
    position: sticky;
    bottom: 0;
    z-index: 3;
    display: flex;
    order: 2;
    gap: var(--space-2);
    margin: calc(-1 * var(--space-3)) calc(-1 * var(--space-3) + 1px) 1px;
    padding: var(--space-2);
    border-top: 1px solid var(--line);
    border-radius: 0 0 var(--radius-large) var(--radius-large);
    background: var(--green-shade);
  }

  .controls > :global(.button) {
    padding-inline: clamp(var(--space-2), 8vw - 1rem, var(--space-4));
    white-space: nowrap;
  }

  /* The big screen is 80 by 45 rem, whatever its size. */
  :global(html:has(.big)) {
    font-size: min(100vw / 80, 100vh / 45);
  }

  /* A notice above it takes its room from the scene, and leaves the controls in view. */
  :global(body:has(.big)) {
    height: 100dvh;
  }

  :global(body:has(.big) > header > .bar) {
    display: none;
  }

  /* With no header to lie in, a bad connection takes the place of the host's chatter. */
  :global(body:has(.big) > header > [aria-live] p) {
    position: fixed;
    inset: auto auto 1.4rem 2rem;
    width: 46rem;
    max-width: none;
    height: 4.4rem;
    font-size: 1.55rem;
  }

  :global(body:has(> header > [aria-live] p)) .big .speech {
    visibility: hidden;
  }

  .big {
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr) auto;
    align-items: center;
    gap: 0.9rem 0;
    width: 100%;
    min-height: 0;
    margin: 0;
    padding: 0.9rem 1.75rem 1rem;
    overflow: hidden;
    border-width: 0.45rem;
    border-radius: 0;
  }

  .big > :global(:first-child),
  .big .scene {
    grid-column: 1 / -1;
  }

  .big .scene {
    --stage: 35%;
    grid-template-rows: minmax(0, 1fr);
    order: 0;
    height: 100%;
    padding: 0;
  }

  .big .few {
    --stage: 46%;
  }

  .big .round.crowded {
    --stage: 23%;
  }

  .big :is(.round, .reveal) {
    grid-template-rows: var(--stage) minmax(0, 1fr);
  }

  .big :is(.round, .reveal) > :global(:only-child) {
    grid-row: span 2;
  }

  .big .speech {
    --bubble-height: 2.7em;
    --bubble-padding: 0.15em 0.8em;
    font-size: 1.55rem;
  }

  .big .controls {
    position: relative;
    align-items: center;
    margin: 0 0 0 var(--space-5);
    padding: 0;
    border: 0;
    background: none;
  }
</style>
