<!-- @component How everybody is doing. It may be projected, so a secret shows only when asked for. -->
<script lang="ts">
  import { tick } from 'svelte';
  import { plural, t, tc } from '$lib/i18n';
  import { address } from '$lib/router.svelte';
  import Choice from '$lib/ui/Choice.svelte';
  import ErrorMessage from '$lib/ui/ErrorMessage.svelte';
  import Loading from '$lib/ui/Loading.svelte';
  import Section from '$lib/ui/Section.svelte';
  import { Task } from '$lib/ui/task.svelte';
  import Warning from '$lib/ui/Warning.svelte';
  import type { LoadedGame } from '$games/interface';
  import { MAX_PLAYERS } from '$features/challenges/feed.svelte';
  import StandingsTable from '$features/challenges/StandingsTable.svelte';
  import { isLong } from '$features/challenges/triesPlot';
  import Downloads from './Downloads.svelte';
  import GameDialog from './GameDialog.svelte';
  import Grid from './Grid.svelte';
  import Hardest from './Hardest.svelte';
  import Legend from './Legend.svelte';
  import { noteOn, summarise, type Game } from './marks';
  import MoreTime from './MoreTime.svelte';
  import PlayerDialog from './PlayerDialog.svelte';
  import { ROUNDS_A_PAGE, type ReportState } from './reportState.svelte';
  import RoundPager from './RoundPager.svelte';
  import SpoilerDialog from './SpoilerDialog.svelte';
  import Tallies, { GROUPS, type Group } from './Tallies.svelte';

  interface Props {
    report: ReportState;
    game: LoadedGame;
    title: string;
  }
  const { report, game, title }: Props = $props();
  const { players, games } = $derived(report);
  const { challenge } = $derived(report.feed);

  let group = $state<Group>();
  let order = $state<'entry' | 'points'>('entry');
  let footnote: HTMLElement | undefined = $state();
  let revealed = $state(false);
  let openPlayer = $state(address.searchParams.get('player') ?? undefined);
  let moreTime = $state.raw<{ player: string; round?: number }>();
  let openCell = $state.raw<Game>();

  const everybody = $derived(
    (players ?? []).map((player) => ({
      ...player,
      note: noteOn(player, challenge, game.view.sayTries),
    })),
  );
  const rows = $derived.by(() => {
    const shown = everybody.filter((row) => !group || GROUPS[group].has(row));
    if (order === 'points' || report.crowded) return shown;
    return shown.sort((one, other) => Number(one.player) - Number(other.player));
  });
  const rounds = $derived(report.rounds.map((round) => summarise(round, games)));
  const isExam = $derived(challenge.separate);
  // With separate secrets, a round is another word for each player.
  const comparable = $derived(!challenge.separate && challenge.rounds > 1);

  // Pegs do not fit above a column, and show only among the hardest.
  const revealable = $derived(
    games.some(({ secret }) => secret === null) ||
      rounds.some((r) => typeof r.secret !== 'object' || (r.secret && r.solved < r.finished)),
  );

  const playerOf = (id?: string) => everybody.find(({ player }) => player === id);
  const shownPlayer = $derived(playerOf(openPlayer));
  const shownGame = $derived(
    openCell?.discounted === 'retried'
      ? openCell
      : games.findLast(
          ({ player, round }) => player === openCell?.player && round === openCell.round,
        ),
  );

  // The server keeps from an author the rounds that they could yet play, until they ask.
  const couldPlay = $derived(
    !challenge.author_knows &&
      !challenge.by_roster &&
      !players?.some(({ me, progress }) => me && progress === 'finished'),
  );
  let heldBack = $state<() => void>();
  const revealing = new Task();

  function warnBefore(show: () => void) {
    if (!couldPlay) show();
    else if (challenge.status === 'open') heldBack = show;
    else revealAnd(show);
  }

  function revealAnd(show: () => void) {
    heldBack = undefined;
    revealing.run(() => report.reveal().then(show));
  }

  async function reloadPlayers() {
    await report.reload();
    await tick();
    // The name that had the focus may have gone.
    if (document.activeElement === document.body)
      footnote?.closest('section')?.querySelector('h2')?.focus();
  }

  const askForGame = (cell: Game) =>
    cell.secret === null ? warnBefore(() => openGame(cell)) : openGame(cell);

  function openGame(cell?: Game) {
    openCell = cell;
    report.followGuesses = cell?.status === 'playing';
  }
</script>

<Section title={t('The report')}>
  <ErrorMessage error={report.error ?? revealing.error} />
  {#if !players}
    {#if !report.error}<Loading />{/if}
  {:else if !players.length}
    <p class="host centred soft">
      {challenge.status === 'open'
        ? t('Nobody has joined yet. They will appear here as they do.')
        : t('Nobody came.')}
    </p>
  {:else}
    {#if report.crowded}
      <Warning>
        {plural(
          'This is the best {n} player. The downloads hold everybody, and every game.',
          'These are the best {n} players. The downloads hold everybody, and every game.',
          MAX_PLAYERS,
        )}
      </Warning>
    {:else}
      <Tallies rows={everybody} bind:group />
    {/if}
    {#if isLong(challenge)}
      <details open={isExam}>
        <summary>{t('Wins and mean tries')}</summary>
        <div class="stack"><StandingsTable {challenge} {game} {players} /></div>
      </details>
    {/if}
    {#if comparable}
      <Hardest {rounds} {game} {revealed} partial={challenge.rounds > ROUNDS_A_PAGE} />
    {/if}
    {#if !report.crowded}
      <div class="row between">
        <Choice
          label={tc('how a list is sorted', 'Order')}
          options={[
            {
              value: 'entry',
              text: challenge.by_roster
                ? tc('order of players: that of the class list', 'As listed')
                : tc('order of players', 'As they joined'),
            },
            { value: 'points', text: t('By points') },
          ]}
          bind:value={order}
        />
        {#if comparable && (revealable || revealed)}
          <button
            class="button small"
            onclick={() => (revealed ? (revealed = false) : warnBefore(() => (revealed = true)))}
          >
            {revealed ? t('Hide the secrets') : t('Show the secrets')}
          </button>
        {/if}
      </div>
      {#if challenge.rounds > ROUNDS_A_PAGE}
        <RoundPager
          shown={report.rounds}
          total={challenge.rounds}
          onturn={(round) => report.turnTo(round)}
        />
      {/if}
      <Legend timed={challenge.pace === 'live' || challenge.status === 'closed'} />
    {/if}
    <Grid
      {rows}
      {rounds}
      {games}
      {revealed}
      onplayer={(player) => (openPlayer = player)}
      ongame={askForGame}
    />
    <p class="muted" bind:this={footnote}>
      {t(
        'Tap a mark for its guesses or another go, or a name to give longer, rename or remove. Stuck means nearly out of tries, or missing most rounds.',
      )}
      {challenge.private
        ? t('Players see only their own results.')
        : t('Anybody with the link sees the standings.')}
    </p>
    <Downloads hasCodes={challenge.by_roster} id={challenge.id} {title} {warnBefore} />
  {/if}
</Section>

{#if heldBack}
  <SpoilerDialog
    id={challenge.id}
    onshow={() => revealAnd(heldBack!)}
    onclose={() => (heldBack = undefined)}
  />
{:else if moreTime && playerOf(moreTime.player)}
  <MoreTime
    {challenge}
    player={playerOf(moreTime.player)!}
    round={moreTime.round}
    onchange={() => (openGame(), report.reload())}
    onclose={() => (moreTime = undefined)}
  />
{:else if shownGame}
  <GameDialog
    played={shownGame}
    {game}
    onretry={challenge.pace === 'live' ? undefined : () => (moreTime = shownGame)}
    onclose={() => openGame()}
  />
{:else if shownPlayer}
  <PlayerDialog
    player={shownPlayer}
    {challenge}
    games={games.filter(({ player }) => player === openPlayer)}
    ongame={askForGame}
    onlonger={() => (moreTime = { player: shownPlayer.player })}
    onchange={reloadPlayers}
    onclose={() => (openPlayer = undefined)}
  />
{/if}

<style>
  .host {
    padding-block: var(--space-4);
  }

  .row {
    column-gap: var(--space-1);
  }
</style>
