import type { Schemas } from '$lib/api/client';

/** Of today's phrases in several languages, only the first that was begun counts. */
export const isSecondOfToday = (
  { id, daily }: { id: string; daily: string | null },
  record?: Schemas['DailyRecord'],
) => record?.today?.date === daily && record.today.session !== id;
