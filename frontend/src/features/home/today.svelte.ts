import type { Challenge } from '$lib/api/challenges';
import type { Schemas } from '$lib/api/client';
import { serverNow, syncClock } from '$lib/api/server.svelte';
import { loadUser } from '$lib/identity/user';
import { everyTick, fetchDailies, fetchDailyRecords } from '$games/dailies';
import { Task } from '$lib/ui/task.svelte';
import { loadUnfinished, type Unfinished } from './unfinished';

/** What the home page shows of the day. The server says which day it is, and when it ends. */
export class Today {
  #daily = $state.raw<Challenge>();
  #now = $state(0);
  records = $state.raw<Schemas['DailyRecord'][]>([]);
  unfinished = $state.raw<Unfinished>();
  loading = new Task();

  date = $derived(this.#daily?.date);
  minutesLeft = $derived(Math.ceil((Date.parse(this.#daily?.ends_at ?? '') - this.#now) / 60_000));

  async #load() {
    const [[daily], records, unfinished] = await Promise.all([
      fetchDailies(),
      loadUser().then((user) => (user ? fetchDailyRecords() : [])),
      loadUnfinished(),
      syncClock(),
    ]);
    this.#daily = daily;
    this.#now = serverNow();
    this.records = records;
    this.unfinished = unfinished;
  }

  /** Loads it now, at midnight, after a failure and on a return to the tab, until the result is called. */
  follow() {
    const tick = (returned: boolean) => {
      this.#now = serverNow();
      if (returned || this.loading.error || !(this.minutesLeft > 0)) {
        this.loading.run(() => this.#load());
      }
    };
    tick(true);
    return everyTick(tick);
  }
}
