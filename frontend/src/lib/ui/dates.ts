const DAY = { day: 'numeric', month: 'long', year: 'numeric' } as const;

/** "25 December 2026", for a moment, where the reader is. */
export const dayOf = (moment: string) => new Date(moment).toLocaleDateString('en-GB', DAY);

/** The same for a date with no time, which is that date everywhere. */
export const calendarDay = (date: string) => dayOf(`${date}T12:00`);

export const timeOf = (moment: string) =>
  new Date(moment).toLocaleTimeString([], { hour: 'numeric', minute: '2-digit' });

/** Some parts of a date with no time, such as its weekday. */
export const datePart = (date: string, parts: Intl.DateTimeFormatOptions) =>
  new Date(`${date}T12:00`).toLocaleDateString('en-GB', parts);

/** "3 h 48 min", "15 h" or "5 min". */
export function hoursAndMinutes(minutes: number) {
  const [hours, rest] = [Math.floor(minutes / 60), minutes % 60];
  return hours ? `${hours} h${rest ? ` ${rest} min` : ''}` : `${rest} min`;
}

/** "25 Dec". */
export const shortDayOf = (moment: string) =>
  new Date(moment).toLocaleDateString('en-GB', { day: 'numeric', month: 'short' });

/** "Friday 1 January, 23:59", where the reader is. */
export function momentOf(moment: string) {
  const date = new Date(moment);
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : 'numeric';
  const day = date.toLocaleDateString('en-GB', {
    weekday: 'long',
    day: 'numeric',
    month: 'long',
    year,
  });
  return `${day.replace(',', '')}, ${timeOf(moment)}`;
}
