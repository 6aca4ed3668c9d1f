import type { Schemas } from '$lib/api/client';

export const dailyFigures = (record: Schemas['DailyStreak']) => ({
  Played: record.played,
  Won: record.won,
  'Day streak': record.current_streak,
  'Best streak': record.best_streak,
});
