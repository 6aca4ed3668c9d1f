/** A row of any standings: a live game's player, or a show's seat. */
export interface Ranked {
  player: string;
  name: string;
  place: number | null;
  points: number;
  me: boolean;
}

/** Up to three who have scored. Where there is a plinth for everybody, nobody is left off. */
export function medallists<Row extends Ranked>(players: Row[]) {
  const scorers = players.filter(({ points }) => points > 0);
  return scorers.length && players.length <= 3 ? players : scorers.slice(0, 3);
}
