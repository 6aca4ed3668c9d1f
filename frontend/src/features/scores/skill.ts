import { locale } from '$lib/i18n';

export const FEWEST_GAMES = 10;

export const toTenths = new Intl.NumberFormat(locale, {
  minimumFractionDigits: 1,
  maximumFractionDigits: 1,
  useGrouping: false,
}).format;

export const withError = (skill: number, error?: number | null) =>
  `${toTenths(skill)} ± ${toTenths(error ?? 0)}`;
