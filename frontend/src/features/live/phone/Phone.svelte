<!-- @component A player's page, which follows the game by itself. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { chooseName, fetchStanding, type Challenge, type Entry } from '$lib/api/challenges';
  import { connection } from '$lib/api/retry.svelte';
  import Page from '$lib/ui/Page.svelte';
  import type { PlayableGame } from '$games/registry';
  import { progressOf } from '$features/challenges/feed.svelte';
  import Obstacle from '$features/challenges/Obstacle.svelte';
  import { obstacleOf } from '$features/challenges/participation';
  import { shownPhase } from '../phase.svelte';
  import { fetchLeaders } from '../requests';
  import { ranked, type Player } from '../rounds';
  import FinalResult from './FinalResult.svelte';
  import JoinForm from './JoinForm.svelte';
  import OnlyWatch from './OnlyWatch.svelte';
  import RoundBoard from './RoundBoard.svelte';
  import RoundResult from './RoundResult.svelte';
  import Waiting from './Waiting.svelte';

  interface Props {
    /** As it was when the page was opened. */
    entry: Entry;
    challenge: Challenge;
    game: PlayableGame;
    title: string;
    onname: (name?: string) => void;
  }
  const { entry: loaded, challenge, game, title, onname }: Props = $props();

  /** Nothing tells a phone that its player was renamed or removed, so it asks now and then. */
  const REFRESH_MS = 10_000;
  /** Long enough for the big screen to name the winner first. */
  const LAST_REVEAL_MS = 10_000;

  const shown = shownPhase(() => challenge, LAST_REVEAL_MS);
  const { id, round } = $derived(challenge);
  const closed = $derived(challenge.status === 'closed');
  const progress = $derived(progressOf(challenge) + +closed);

  let own = $state.raw<Omit<Entry, 'challenge'>>(untrack(() => loaded));
  let leaders = $state.raw<Player[]>([]);
  /** The `progress` that those two are of. */
  let fetchedAt = $state<number>();
  const upToDate = $derived(fetchedAt === progress && !connection.waiting);

  const entry = $derived({ ...own, challenge, closed });
  const { standing } = $derived(entry);

  // A group's member is entered in advance, and the big screen shows them once they are here.
  $effect(() => {
    if (standing?.arrived === false && !closed) chooseName(id).catch(() => {});
  });

  const online = $derived(!connection.waiting);
  let requests = 0;
  async function refresh() {
    const [request, at] = [++requests, progress];
    const listed = !challenge.private && !round?.open && (round || closed);
    const [mine, best] = await Promise.all([fetchStanding(id), listed ? fetchLeaders(id) : []]);
    if (request !== requests) return;
    [own, leaders, fetchedAt] = [mine, ranked(best), at];
    onname(mine.standing?.name);
  }

  // The last refresh may still be waiting for the line to come back.
  let waiting = false;
  async function refreshQuietly() {
    if (waiting || document.hidden) return;
    waiting = true;
    await refresh().catch(() => {});
    waiting = false;
  }

  $effect(() => {
    // A guess that was held up may have reached the server as the line came back.
    void [progress, online];
    // As a round opens, the server has enough to do with starting everybody's game.
    untrack(() => round?.open || refresh().catch(() => {}));
    const timer = setInterval(refreshQuietly, REFRESH_MS);
    return () => clearInterval(timer);
  });
</script>

{#if closed && !standing && !entry.barred && !challenge.group}
  <FinalResult {challenge} {title} {leaders} {upToDate} />
{:else if obstacleOf(entry)}
  <Page {title} narrow>
    <Obstacle details={entry} />{#if !entry.barred}<OnlyWatch {challenge} />{/if}
  </Page>
{:else if !standing}
  <JoinForm {challenge} {game} {title} onchanged={refresh} />
{:else if shown.current === 'podium'}
  <FinalResult {challenge} {title} {standing} {leaders} {upToDate} />
{:else if !round}
  <Waiting {entry} {standing} {game} {title} onchanged={refresh} />
{:else if round.open}
  <RoundBoard {challenge} {round} {game} player={standing} onrefused={refreshQuietly} />
{:else}
  <RoundResult
    {challenge}
    {round}
    {game}
    {title}
    {standing}
    {leaders}
    {upToDate}
    onskip={shown.skipToPodium}
  />
{/if}
