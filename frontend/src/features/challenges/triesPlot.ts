/** Mean tries as a plot, for challenges that are long enough to tell skill from luck. */
import type { Schemas } from '$lib/api/client';
import { locale } from '$lib/i18n';

/** Longer than a week's homework, or set as an exam is. */
export const isLong = ({ rounds, separate }: Schemas['Challenge']) =>
  rounds >= (separate ? 10 : 30);

/** How many standard errors a bar reaches each way: about 95 times in 100 it holds the true mean. */
export const REACH = 2;

export const withDecimals = (value: number, digits: number) =>
  value.toLocaleString(locale, { minimumFractionDigits: digits, maximumFractionDigits: digits });

export interface Scale {
  low: number;
  high: number;
}

const ascending = (values: (number | null)[]) =>
  values.filter((value) => value !== null).sort((one, other) => one - other);
const median = (sorted: number[]) => sorted[Math.floor((sorted.length - 1) / 2)] ?? 0;

/** Fitted to the bulk of the players, since one broken bot would squeeze the rest into a dot. */
export function scaleOf(players: Schemas['PlayerStanding'][]): Scale | undefined {
  const measured = players.filter((player) => player.mean_tries_error !== null);
  if (!measured.length) return;
  const means = ascending(measured.map((player) => player.mean_tries));
  const errors = ascending(measured.map((player) => player.mean_tries_error || null));
  const margin = 1.5 * REACH * median(errors) || 0.5;
  const [best, middle] = [means[0]!, median(means)];
  const fence = middle + 3 * Math.max(middle - best, 3 * margin);
  const worst = Math.max(...means.filter((mean) => mean <= fence));
  return {
    low: Math.max(0, Math.floor((best - margin) * 10) / 10),
    high: Math.ceil((worst + margin) * 10) / 10,
  };
}
