/** A form holds a deadline as a `datetime-local` field does: by the author's clock, or empty. */

export function onLocalClock(moment: Date) {
  const shifted = new Date(moment.getTime() - moment.getTimezoneOffset() * 60_000);
  return shifted.toISOString().slice(0, 16);
}

/** Counted from today, or from the day of `after` if that is later. */
export function endOfDay(daysAhead: number, after?: string | null) {
  const now = new Date(Math.max(Date.now(), after ? Date.parse(after) : 0));
  return onLocalClock(
    new Date(now.getFullYear(), now.getMonth(), now.getDate() + daysAhead, 23, 59),
  );
}

export const deadlineFrom = (local: string) => (local ? new Date(local).toISOString() : null);
