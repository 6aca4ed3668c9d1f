import { api } from '$lib/api/client';
import { listGames } from '$lib/api/games';
import { friendsAmong, listGroups } from '$lib/api/groups';
import { serverNow, syncClock } from '$lib/api/server.svelte';
import { Task } from '$lib/ui/task.svelte';
import { everyTick, fetchDailies, fetchDailyRecords } from '../dailies';

async function fetchFigures(id: string) {
  const [games, records, everybody, [today], friends] = await Promise.all([
    listGames(),
    fetchDailyRecords(),
    api.get('/dailies/{id}/summary', { path: { id } }),
    fetchDailies(),
    listGroups().then(friendsAmong),
    syncClock(),
  ]);
  const nextAt = Date.parse(today!.ends_at!);
  return { games, records, everybody, friends, today: today!.date!, nextAt };
}

type Figures = Awaited<ReturnType<typeof fetchFigures>>;

/** What the ending of a daily shows. It is fetched again at midnight, and on a return to the tab. */
export function dailyFigures(challenge: string) {
  let figures = $state.raw<Figures>();
  const loading = new Task();
  const load = () => loading.run(async () => (figures = await fetchFigures(challenge)));

  load();
  $effect(() =>
    everyTick((returned) => {
      if (returned || !figures || serverNow() >= figures.nextAt) load();
    }),
  );

  return {
    get current() {
      return figures;
    },
    get error() {
      return figures ? undefined : loading.error;
    },
  };
}
