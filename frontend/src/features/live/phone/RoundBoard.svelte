<!-- @component The player's own board for the open round, with the clock. It starts their game. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { isShutOut, type Challenge } from '$lib/api/challenges';
  import { hasCode } from '$lib/api/errors';
  import type { Session } from '$lib/api/games';
  import { rich, richPlural, t } from '$lib/i18n';
  import Rich from '$lib/i18n/Rich.svelte';
  import Loader from '$lib/ui/Loader.svelte';
  import Confetti from '$games/board/Confetti.svelte';
  import ResultCard from '$games/board/ResultCard.svelte';
  import GameBoard from '$games/GameBoard.svelte';
  import type { PlayableGame } from '$games/registry';
  import Clock from '$features/room/Clock.svelte';
  import PlayerName from '$features/room/PlayerName.svelte';
  import { enterRound } from '../requests';
  import type { Player, Round } from '../rounds';

  interface Props {
    challenge: Challenge;
    round: Round;
    game: PlayableGame;
    player: Player;
    /** They may have been removed. */
    onrefused?: () => void;
    /** In place of their name. */
    children?: Snippet;
  }
  const { challenge, round, game, player, onrefused, children: beside }: Props = $props();
  const id = $derived(challenge.id);
  const roundNumber = $derived(round.number);

  const corrections = $derived(challenge.corrections);

  async function load() {
    void corrections; // A corrected secret means a fresh game.
    try {
      const session = await enterRound(id, roundNumber);
      if (session?.version === 0 && navigator.userActivation?.hasBeenActive)
        navigator.vibrate?.(120);
      return session;
    } catch (error) {
      // The round is over, and the page is about to hear of it.
      if (!hasCode(error, 'round_not_open') && !isShutOut(error)) throw error;
      onrefused?.();
    }
  }

  const HEADLINES = {
    won: t('You found it'),
    lost: t('Not this time'),
    forfeited: t('You gave up'),
  };
</script>

{#snippet bar()}
  <div class="bar inline gap-3">
    <p>
      <Rich
        text={rich('<unseen>Round</unseen> <b>{round}</b> of {rounds}', {
          round: roundNumber,
          rounds: challenge.rounds,
        })}
      >
        {#snippet unseen(text)}<span class="visually-hidden">{text}</span>{/snippet}
        {#snippet b(text)}<b class="amount">{text}</b>{/snippet}
      </Rich>
    </p>
    <Clock {round} />
    {#if beside}{@render beside()}{:else}
      <span class="name inline gap-1"><PlayerName name={player.name} room={Infinity} /></span>
    {/if}
  </div>
{/snippet}

{#snippet ending({ status, late, points, discounted }: Session)}
  <ResultCard {status} headline={HEADLINES[status as keyof typeof HEADLINES]}>
    {#if discounted}
      <p>{t('This game does not count.')}</p>
    {:else if late}
      <p>{t('The round was over, so it earns no points.')}</p>
    {:else if status === 'won' && !points}
      <p {@attach () => untrack(() => onrefused?.())}>
        {t('Your host has removed you, so it earns no points.')}
      </p>
    {:else if status === 'won'}
      <p>
        <Rich text={richPlural('<b>+{n}</b> point', '<b>+{n}</b> points', points ?? 0)}>
          {#snippet b(text)}<b class="amount points" dir="ltr">{text}</b>{/snippet}
        </Rich>
      </p>
      <p class="host">{t('Not a word, now, until the round is over.')}</p>
    {:else}
      <p class="host">{t('I shall tell you the secret when the round is over.')}</p>
    {/if}
  </ResultCard>
  {#if points}<Confetti />{/if}
{/snippet}

<Loader {load}>
  {#snippet children(session)}
    {#if session}<GameBoard {session} {game} live={{ bar, ending }} />{/if}
  {/snippet}
</Loader>

<style>
  .bar {
    padding-inline: var(--space-1);
    font-size: clamp(0.875rem, 0.55rem + 1vmin, 1.05rem);
    white-space: nowrap;
  }

  .bar > :global(.button) {
    min-height: 1.75rem;
    padding-inline: var(--space-2);
  }

  .name {
    max-width: 35%;
  }

  .points {
    font-size: 2.25rem;
  }

  .host {
    font-size: 1rem;
    text-wrap: balance;
  }
</style>
