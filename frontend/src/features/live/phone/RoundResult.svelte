<!-- @component Between rounds: the secret, what the player made of it, and where that leaves them. -->
<script lang="ts">
  import type { Challenge } from '$lib/api/challenges';
  import { plural, t } from '$lib/i18n';
  import type { LoadedGame } from '$games/interface';
  import { ordinal } from '$lib/ui/words';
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
    if (!upToDate) return t('The round is over');
    const state = stateOf(standing, round, Infinity);
    if (state === 'won')
      return plural('+{n} point', '+{n} points', winOf(standing, round)!.points ?? 0);
    if (gameOf(standing, round)?.status === 'won') return t('Right, but it reached me too late');
    if (state === 'away') return t('You missed this one');
    return state === 'out_of_time' && challenge.seconds ? t('Out of time') : t('Not this time');
  });

  const position = $derived.by(() => {
    const { place, points } = standing;
    if (!points) return t('No points yet. There is more to come.');
    if (!place) return plural('You have {count} point.', 'You have {count} points.', points);
    const gap = (leaders[0]?.points ?? points) - points;
    const values = { place: ordinal(place), gap };
    if (place === 1 || !leaders.length)
      return plural(
        'You are {place}, with {count} point.',
        'You are {place}, with {count} points.',
        points,
        values,
      );
    return gap
      ? plural(
          'You are {place}, with {count} point, {gap} behind the leader.',
          'You are {place}, with {count} points, {gap} behind the leader.',
          points,
          values,
        )
      : plural(
          'You are {place}, with {count} point, behind only on time.',
          'You are {place}, with {count} points, behind only on time.',
          points,
          values,
        );
  });
</script>

<Frame
  {title}
  note={t('Round {round} of {rounds}', { round: round.number, rounds: challenge.rounds })}
  {heading}
>
  <section aria-label={t('The secret')}>
    <p class="muted">{t('Here is my secret.')}</p>
    <div style:min-height="{typeof round.secret === 'string' ? round.secret.length / 7 : 0}rem">
      <Puzzle {game} {round} />
    </div>
  </section>
  {#if challenge.status === 'closed'}
    <p class="host">{t('That was the last round. Now for the reckoning.')}</p>
    <button class="button" onclick={onskip}>{t('See how it ended')}</button>
  {:else if upToDate}
    <p class="host">{position}</p>
    <Leaders {leaders} {standing} />
    <p class="muted">{t('The next round will appear here by itself.')}</p>
  {/if}
</Frame>

<style>
  /* A long phrase is given more. */
  div {
    height: clamp(6rem, 20dvh, 11rem);
  }
</style>
