<!-- @component What the room sees. It never shows a guess. On a phone it is one column. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { sentences, t } from '$lib/i18n';
  import BigScreen from '$features/room/BigScreen.svelte';
  import Confetti from '$games/board/Confetti.svelte';
  import type { LoadedGame } from '$games/interface';
  import { levelOf } from '$games/levels';
  import { leadLine, lobbyLine, podiumLine, revealLine, roundLine } from '../commentary';
  import type { ChallengeFeed } from '$features/challenges/feed.svelte';
  import { shownPhase } from '../phase.svelte';
  import { ranked, tallyOf, type Phase } from '../rounds';
  import { medallists } from '$features/room/ranking';
  import { delay, motion, secondsLeft, tickingNow } from '$features/room/time.svelte';
  import Finale from '$features/room/Finale.svelte';
  import Lanes from './Lanes.svelte';
  import Guests from './Guests.svelte';
  import MovingStandings from './MovingStandings.svelte';
  import RoundCard from './RoundCard.svelte';
  import { isBig } from '$features/room/size';
  import { playCues } from './soundCues.svelte';
  import Stage from './Stage.svelte';
  import TopBar from '$features/room/TopBar.svelte';

  interface Props {
    feed: ChallengeFeed;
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
    if (!feed.players) return t('One moment.');
    if (phase === 'lobby') return lobbyLine(challenge, players);
    if (!round || !tally) return t('Over before it began. I shall put the chairs away.');
    if (challenge.private)
      return t('Each of you has your own result, and I am the soul of discretion.');
    if (phase === 'podium') return crowned ? podiumLine(players) : t('And so, in reverse order…');
    if (phase === 'round') return roundLine(challenge, round, tally, (left ?? Infinity) <= 10);
    const lead =
      challenge.status === 'open' ? leadLine(players, round) : t('Now for the reckoning.');
    return sentences(revealLine(round, tally), lead);
  });

  playCues(() => ({
    phase,
    crowned,
    left,
    players: feed.players && players.length,
    winners: tally?.winners.length ?? 0,
  }));

  const progress = $derived(
    phase === 'podium'
      ? t('The podium')
      : round
        ? t('Round {round} of {rounds}', { round: round.number, rounds: challenge.rounds })
        : '',
  );
  const isOpenToLatecomers = $derived(round && !challenge.locked && challenge.status === 'open');
</script>

{#snippet hostsControls()}{@render controls?.(phase, shown.skipToPodium)}{/snippet}

<BigScreen {title} {line} controls={controls && hostsControls}>
  {#snippet top()}
    <TopBar {title} {progress} code={isOpenToLatecomers ? challenge.code : null} />
  {/snippet}
  <div class={['stack gap-3', phase, { crowded: players.length > 36, few: players.length <= 6 }]}>
    {#if phase === 'lobby'}
      <Guests {challenge} {game} players={feed.players && players} hosted={!!controls} />
    {:else if phase === 'podium'}
      {#if challenge.private}
        <p class="host centred">
          {t('That is the end. Everybody’s result is on their own phone.')}
        </p>
      {:else if feed.players}
        <Finale {players} beat={motion(BEAT_MS)} />
      {/if}
    {:else if round && tally}
      {#key round.number}
        <Stage {game} {round} {tally} />
        {#if challenge.private}
          <!-- Nobody's result is for the room. -->
        {:else if round.open || challenge.status === 'closed'}
          <Lanes {players} {round} tries={levelOf(game, challenge.level).tries} {now} />
        {:else}
          <MovingStandings {players} {round} />
        {/if}
      {/key}
    {/if}
  </div>
  {#if round?.open && isBig.current}
    {#key round.number}
      <RoundCard
        round={round.number}
        last={round.number > 1 && round.number === challenge.rounds}
      />
    {/key}
  {/if}
  {#if crowned && medallists(players).length}<Confetti />{/if}
</BigScreen>

<style>
  :global(.big) {
    div {
      --stage: 35%;
      grid-template-rows: minmax(0, 1fr);
    }

    .few {
      --stage: 46%;
    }

    .round.crowded {
      --stage: 23%;
    }

    :is(.round, .reveal) {
      grid-template-rows: var(--stage) minmax(0, 1fr);
    }

    :is(.round, .reveal) > :global(:only-child) {
      grid-row: span 2;
    }

    p {
      align-self: center;
      font-size: 3rem;
    }
  }
</style>
