/** A form holds a deadline as a `datetime-local` field does: by the author's clock, or empty. */

export function onLocalClock(moment: Date) {
  const shifted = new Date(moment.getTime() - moment.getTimezoneOffset() * 60_000);
  return shifted.toISOString().slice(0, 16);
}

export function endOfDay(daysAhead: number) {
  const now = new Date();
  return onLocalClock(
    new Date(now.getFullYear(), now.getMonth(), now.getDate() + daysAhead, 23, 59),
  );
}

export const deadlineFrom = (local: string) => (local ? new Date(local).toISOString() : null);
