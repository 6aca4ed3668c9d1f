export const FEWEST_GAMES = 10;

export const withError = (skill: number, error?: number | null) =>
  `${skill.toFixed(1)} ± ${(error ?? 0).toFixed(1)}`;
