import { language, locale, tc } from '../i18n';

const DAY = { day: 'numeric', month: 'long', year: 'numeric' } as const;

/** "25 December 2026", for a moment, where the reader is. */
export const dayOf = (moment: string) => new Date(moment).toLocaleDateString(locale, DAY);

/** The same for a date with no time, which is that date everywhere. */
export const calendarDay = (date: string) => dayOf(`${date}T12:00`);

const TIME = { hour: 'numeric', minute: '2-digit' } as const;
/** English has both clocks, and an English browser knows which its reader keeps. */
const clock =
  language === 'en' && /^en\b/.test(Intl.DateTimeFormat().resolvedOptions().locale) ? [] : locale;

export const timeOf = (moment: string) => new Date(moment).toLocaleTimeString(clock, TIME);

/** Some parts of a date with no time, such as its weekday. */
export const datePart = (date: string, parts: Intl.DateTimeFormatOptions) =>
  new Date(`${date}T12:00`).toLocaleDateString(locale, parts);

/** "3 h 48 min", "15 h" or "5 min". */
export function hoursAndMinutes(minutes: number) {
  const [hours, rest] = [Math.floor(minutes / 60), minutes % 60];
  if (!hours) return tc('a length of time, abbreviated', '{minutes} min', { minutes });
  return rest
    ? tc('a length of time, abbreviated', '{hours} h {minutes} min', { hours, minutes: rest })
    : tc('a length of time, abbreviated', '{hours} h', { hours });
}

/** "25 Dec". */
export const shortDayOf = (moment: string) =>
  new Date(moment).toLocaleDateString(locale, { day: 'numeric', month: 'short' });

/** "Friday 1 January, 23:59", where the reader is. */
export function momentOf(moment: string) {
  const date = new Date(moment);
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : 'numeric';
  const day = { ...DAY, weekday: 'long', year } as const;
  if (language !== 'en') return date.toLocaleString(locale, { ...day, ...TIME });
  return `${date.toLocaleDateString(locale, day).replace(',', '')}, ${timeOf(moment)}`;
}
