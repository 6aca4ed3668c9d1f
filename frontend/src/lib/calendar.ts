/** Dates are `2027-01-05` and months `2027-01`. They are reckoned in UTC, where no clock changes. */

const isoDate = (date: Date) => date.toJSON()?.slice(0, 10);

export const isDate = (text: string) => /^[1-9]/.test(text) && isoDate(new Date(text)) === text;

export const monthOf = (date: string) => date.slice(0, 7);

export function addDays(date: string, amount: number) {
  const day = new Date(date);
  day.setUTCDate(day.getUTCDate() + amount);
  return isoDate(day);
}

export function addMonths(month: string, amount: number) {
  const first = new Date(`${month}-01`);
  first.setUTCMonth(first.getUTCMonth() + amount);
  return monthOf(isoDate(first));
}

export const daysOf = (month: string) =>
  Array.from({ length: 31 }, (_, day) => `${month}-${String(day + 1).padStart(2, '0')}`).filter(
    isDate,
  );

/** From 1 for Monday to 7 for Sunday. */
export const weekdayOf = (date: string) => new Date(date).getUTCDay() || 7;
