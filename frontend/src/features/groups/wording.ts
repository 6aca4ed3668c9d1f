import type { Challenge } from '$lib/api/challenges';
import { sharedAddress } from '$lib/api/server.svelte';
import { language, locale, t } from '$lib/i18n';
import { localeOf } from '$lib/i18n/language';
import { ROOT } from '$lib/links';
import { momentOf, shortDayOf } from '$lib/ui/dates';

export function titleOf({ title, pace, created_at }: Challenge) {
  const date = shortDayOf(created_at);
  return (
    title ??
    (pace === 'live' ? t('Live game of {date}', { date }) : t('Challenge of {date}', { date }))
  );
}

const PERCENT = new Intl.NumberFormat(locale, { style: 'percent' });
export const asPercent = (percent: number) => PERCENT.format(percent / 100);

/** A deadline on a card, whose language need not be the page's. */
export const momentIn = (tag: string, moment: string) =>
  tag === language
    ? momentOf(moment)
    : new Date(moment).toLocaleString(localeOf(tag), { dateStyle: 'full', timeStyle: 'short' });

/** What a student types to have their bot play. */
export const botCommand = (code: string) =>
  `parlour bot run bot.py --code ${code} --url ${sharedAddress.origin}${ROOT}`;
