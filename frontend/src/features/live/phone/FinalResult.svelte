<!-- @component How it ended, for a player or for somebody who came too late. -->
<script lang="ts">
  import type { Challenge } from '$lib/api/challenges';
  import { plural, t, tc } from '$lib/i18n';
  import { links } from '$lib/links';
  import { ordinal } from '$lib/ui/words';
  import Confetti from '$games/board/Confetti.svelte';
  import Leaders from '$features/room/Leaders.svelte';
  import Podium from '$features/room/Podium.svelte';
  import { type Player } from '../rounds';
  import { medallists } from '$features/room/ranking';
  import Frame from '$features/room/Frame.svelte';

  interface Props {
    challenge: Challenge;
    title: string;
    standing?: Player;
    leaders: Player[];
    upToDate: boolean;
  }
  const { challenge, title, standing, leaders, upToDate }: Props = $props();
  const place = $derived(upToDate && standing?.points ? standing.place : null);

  const heading = $derived.by(() => {
    if (!place) return t('The game is over');
    return place === 1 ? t('You win') : t('You came {place}', { place: ordinal(place) });
  });
</script>

<Frame {title} note={tc('of a game', 'The end')} {heading}>
  {#if upToDate}
    {#if standing}
      <p class="host">
        {plural(
          'You found {won} of {rounds}, for {count} point.',
          'You found {won} of {rounds}, for {count} points.',
          standing.points,
          { won: standing.won, rounds: challenge.round?.number ?? 0 },
        )}
      </p>
    {/if}
    {#if leaders.length}
      <div class="podium"><Podium players={leaders} /></div>
      <Leaders {leaders} {standing} from={medallists(leaders).length} />
    {/if}
  {/if}
  {#if !challenge.next}
    <p class="muted">{t('If your host starts another game, this page will follow.')}</p>
  {/if}
  {#if challenge.group && standing}
    <a href={links.group(challenge.group)}>
      {challenge.by_roster ? t('Back to my page') : t('See the group’s table')}
    </a>
  {:else}
    <a href={links.home()}>{t('Back to the parlour')}</a>
  {/if}
</Frame>

{#if place === 1}<Confetti />{/if}

<style>
  .podium {
    font-size: 0.8rem;
  }
</style>
