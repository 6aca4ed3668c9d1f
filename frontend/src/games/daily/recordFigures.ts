import type { Schemas } from '$lib/api/client';
import { t, tc } from '$lib/i18n';

export const dailyFigures = (record: Schemas['DailyStreak']) => ({
  [tc('number of games', 'Played')]: record.played,
  [tc('number of games', 'Won')]: record.won,
  [t('Day streak')]: record.current_streak,
  [t('Best streak')]: record.best_streak,
});
