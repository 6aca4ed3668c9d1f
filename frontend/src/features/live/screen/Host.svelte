<!-- @component The author's page: the big screen with its controls, or their own board. -->
<script lang="ts">
  import { t, tc } from '$lib/i18n';
  import { stored } from '$lib/storage.svelte';
  import Icon from '$lib/ui/Icon.svelte';
  import type { PlayableGame } from '$games/registry';
  import type { ChallengeFeed } from '$features/challenges/feed.svelte';
  import RoundBoard from '../phone/RoundBoard.svelte';
  import { ranked } from '../rounds';
  import Controls from './Controls.svelte';
  import PlayToo from './PlayToo.svelte';
  import Screen from './Screen.svelte';

  const { feed, game, title }: { feed: ChallengeFeed; game: PlayableGame; title: string } =
    $props();
  const { challenge } = $derived(feed);
  const { id, next } = $derived(challenge);
  const round = $derived(challenge.round?.open ? challenge.round : undefined);
  const players = $derived(ranked(feed.players ?? []));
  const me = $derived(players.find(({ me }) => me));

  // It is this browser's choice: the same host may be playing on a phone beside the television.
  const playedHere = stored<string>('localStorage', 'live-played-here');
  let playsHere = $derived(playedHere.get() === id);
  function playHere(here: boolean) {
    playsHere = here;
    playedHere.set(here ? id : undefined);
  }
  $effect(() => {
    if (playsHere && next) playedHere.set(next);
  });

  /** The round in which they have left their board, to look at the room. */
  let lookingUp = $state<number>();
  const hasBoard = $derived(round && me && playsHere);

  let sawRound = $state(false);
  $effect(() => {
    if (round) sawRound = true;
  });
</script>

{#if round && me && playsHere && lookingUp !== round.number}
  <RoundBoard {challenge} {round} {game} player={me}>
    <button class="button small" onclick={() => (lookingUp = round.number)}>
      <Icon name="people" />{tc('button: look at the other players', 'The room')}
    </button>
  </RoundBoard>
{:else}
  <Screen {feed} {game} {title} {sawRound}>
    {#snippet controls(phase, skipToPodium)}
      <Controls {feed} {phase} {players} {skipToPodium}>
        {#if hasBoard}
          <button class="button" onclick={() => (lookingUp = undefined)}>{t('My board')}</button>
        {:else if challenge.status === 'open' && !challenge.author_knows && !challenge.by_roster}
          <PlayToo {challenge} {me} bind:playsHere={() => playsHere, playHere} />
        {/if}
      </Controls>
    {/snippet}
  </Screen>
{/if}
