import { on } from 'svelte/events';
import { api, type Schemas } from '$lib/api/client';
import { phraseLanguage, startChallenge } from '$lib/api/games';
import { serverNow, syncClock } from '$lib/api/server.svelte';

type Challenge = Schemas['Challenge'];

const TICK_MS = 20_000;

/** The puzzles of a day, or of today. */
export async function fetchDailies(date?: string, wanted?: string) {
  const language = await phraseLanguage(wanted);
  return (await api.get('/dailies', { query: { date, language } })).items;
}

/** The user's streaks, and their games of today. */
export const fetchDailyRecords = async () => (await api.get('/users/me/dailies')).items;

export const fetchDailyRecord = async (game: string) =>
  (await fetchDailyRecords()).find((record) => record.game === game);

/** Starts today's daily, or that of a `date`. One that was begun is reopened. */
export async function openDaily(
  game: string,
  { date, language, late }: { date?: string; language?: string; late?: boolean } = {},
) {
  const daily = (await fetchDailies(date, language)).find((daily) => daily.game === game);
  if (daily) await startChallenge(daily.id, late);
}

/** The daily that has taken this one's place. The server is asked, since a clock may be wrong. */
export async function currentDailyOf({ id, game, date, language }: Challenge) {
  if (!date) return;
  return (await fetchDailies(undefined, language)).find(
    (daily) => daily.game === game && daily.id !== id,
  );
}

/** Calls `tick` now and then, and on a return to the tab, until the result is called. */
export function everyTick(tick: (returned: boolean) => void) {
  const timer = setInterval(() => tick(false), TICK_MS);
  const stopListening = on(document, 'visibilitychange', () => document.hidden || tick(true));
  return () => {
    clearInterval(timer);
    stopListening();
  };
}

/** Calls `onturn` once the player's date has changed, until the result is called. */
export function atMidnight(onturn: () => unknown) {
  const today = () => new Date(serverNow()).toDateString();
  let shown = today();
  syncClock().catch(() => {});
  return everyTick(async () => {
    const day = today();
    if (day === shown) return;
    try {
      await onturn();
      shown = day;
    } catch {
      // The next tick tries again.
    }
  });
}

/** Reports the next daily once this one's day is over, until the result is called. */
export function watchForNextDaily(challenge: Challenge, onfound: (next: Challenge) => void) {
  return everyTick(async (returned) => {
    if (!returned && Date.now() < Date.parse(challenge.ends_at ?? '')) return;
    // If this fails, the next tick asks again.
    const next = await currentDailyOf(challenge).catch(() => undefined);
    if (next) onfound(next);
  });
}
