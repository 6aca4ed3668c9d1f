<script lang="ts">
  import { onMount } from 'svelte';
  import { api, call } from '../../api/client';
  import { startChallenge } from '../../api/games';
  import { loadUser } from '../../api/user.svelte';
  import { everyTick, fetchDailies } from '../../games/dailies';
  import type { SupportedGame } from '../../games/interface';
  import ErrorMessage from '../../ui/ErrorMessage.svelte';
  import { Task } from '../../ui/task.svelte';
  import GameLinkCard from './GameLinkCard.svelte';

  const { games }: { games: SupportedGame[] } = $props();

  const NOTES = {
    unplayed: 'Not yet played',
    playing: 'Under way',
    won: 'Solved',
    lost: 'Lost, for today',
    forfeited: 'Given up, for today',
  };

  let dailies = $state.raw<Awaited<ReturnType<typeof fetchWithNotes>>>([]);
  let now = $state(Date.now());
  const loading = new Task();
  const starting = new Task();
  const minutesLeft = $derived(Math.ceil((Date.parse(dailies[0]?.ends_at ?? '') - now) / 60_000));

  async function fetchWithNotes() {
    const [items, user] = await Promise.all([fetchDailies(), loadUser()]);
    return Promise.all(
      items.map(async (daily) => {
        const params = { query: { challenge: daily.id } };
        const mine = user && (await call(api.GET('/api/v1/sessions', { params }))).items[0];
        return { ...daily, note: NOTES[mine?.status ?? 'unplayed'] };
      }),
    );
  }

  function tick(returned: boolean) {
    now = Date.now();
    if (returned || !(minutesLeft > 0)) loading.run(async () => (dailies = await fetchWithNotes()));
  }

  /** The list may be yesterday's, if this device's clock is slow, so the server is asked again. */
  async function start({ game }: SupportedGame) {
    const today = (await fetchDailies()).find((daily) => daily.game === game);
    if (today) await startChallenge(today.id);
  }

  onMount(() => {
    tick(false);
    return everyTick(tick);
  });
</script>

<section class="stack" aria-labelledby="dailies">
  <div class="row">
    <h2 id="dailies">Today’s puzzles</h2>
    <p class="muted">
      The same for everybody.
      {#if minutesLeft > 0}New ones in {Math.floor(minutesLeft / 60)} h {minutesLeft % 60} min.{/if}
    </p>
  </div>
  <ErrorMessage error={starting.error ?? loading.error} />
  <ul class="plain">
    {#each games as game (game.game)}
      {const daily = $derived(dailies.find((daily) => daily.game === game.game))}
      <li>
        <button disabled={!daily} onclick={() => starting.run(() => start(game))}>
          <GameLinkCard {game} note={daily?.note ?? '…'} />
        </button>
      </li>
    {/each}
  </ul>
</section>

<style>
  section {
    gap: var(--space-3);
  }

  .row {
    align-items: baseline;
    row-gap: 0;
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 17rem), 1fr));
    gap: var(--space-2) var(--space-4);
  }

  button {
    display: block;
    width: 100%;
    border-radius: var(--radius-large);
  }
</style>
