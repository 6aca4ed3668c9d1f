<!-- @component Between rounds: the secret, what the player made of it, and where that leaves them. -->
<script lang="ts">
  import type { Challenge } from '$lib/api/challenges';
  import type { LoadedGame } from '$games/interface';
  import { count, ordinal } from '$lib/ui/words';
  import Leaders from '$features/room/Leaders.svelte';
  import Puzzle from '../Puzzle.svelte';
  import { gameOf, stateOf, winOf, type Player, type Round } from '../rounds';
  import Frame from '$features/room/Frame.svelte';

  interface Props {
    challenge: Challenge;
    round: Round;
    game: LoadedGame;
    title: string;
    standing: Player;
    leaders: Player[];
    /** Whether `standing` and `leaders` have this round in them. */
    upToDate: boolean;
    onskip: () => void;
  }
  const { challenge, round, game, title, standing, leaders, upToDate, onskip }: Props = $props();

  const heading = $derived.by(() => {
    if (!upToDate) return 'The round is over';
    const state = stateOf(standing, round, Infinity);
    if (state === 'won') return `+${winOf(standing, round)!.points} points`;
    if (gameOf(standing, round)?.status === 'won') return 'Right, but it reached me too late';
    if (state === 'away') return 'You missed this one';
    return state === 'out_of_time' && challenge.seconds ? 'Out of time' : 'Not this time';
  });

  const position = $derived.by(() => {
    const { place, points } = standing;
    if (!points) return 'No points yet. There is more to come.';
    if (!place) return `You have ${count(points, 'point')}.`;
    const gap = (leaders[0]?.points ?? points) - points;
    const behind =
      place === 1 || !leaders.length
        ? ''
        : gap
          ? `, ${gap} behind the leader`
          : ', behind only on time';
    return `You are ${ordinal(place)}, with ${count(points, 'point')}${behind}.`;
  });
</script>

<Frame {title} note="Round {round.number} of {challenge.rounds}" {heading}>
  <section aria-label="The secret">
    <p class="muted">Here is my secret.</p>
    <div style:min-height="{typeof round.secret === 'string' ? round.secret.length / 7 : 0}rem">
      <Puzzle {game} {round} />
    </div>
  </section>
  {#if challenge.status === 'closed'}
    <p class="host">That was the last round. Now for the reckoning.</p>
    <button class="button" onclick={onskip}>See how it ended</button>
  {:else if upToDate}
    <p class="host">{position}</p>
    <Leaders {leaders} {standing} />
    <p class="muted">The next round will appear here by itself.</p>
  {/if}
</Frame>

<style>
  /* A long phrase is given more. */
  div {
    height: clamp(6rem, 20dvh, 11rem);
  }
</style>
