<!-- @component How it ended, for a player or for somebody who came too late. -->
<script lang="ts">
  import type { Challenge } from '$lib/api/challenges';
  import { links } from '$lib/links';
  import { count, ordinal } from '$lib/ui/words';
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
    if (!place) return 'The game is over';
    return place === 1 ? 'You win' : `You came ${ordinal(place)}`;
  });
</script>

<Frame {title} note="The end" {heading}>
  {#if upToDate}
    {#if standing}
      <p class="host">
        You found {standing.won} of {challenge.round?.number ?? 0}, for
        {count(standing.points, 'point')}.
      </p>
    {/if}
    {#if leaders.length}
      <div class="podium"><Podium players={leaders} /></div>
      <Leaders {leaders} {standing} from={medallists(leaders).length} />
    {/if}
  {/if}
  {#if !challenge.next}
    <p class="muted">If your host starts another game, this page will follow.</p>
  {/if}
  {#if challenge.group && standing}
    <a href={links.group(challenge.group)}>
      {challenge.by_roster ? 'Back to my page' : 'See the group’s table'}
    </a>
  {:else}
    <a href={links.home()}>Back to the parlour</a>
  {/if}
</Frame>

{#if place === 1}<Confetti />{/if}

<style>
  .podium {
    font-size: 0.8rem;
  }
</style>
