/** What follows from a live challenge and its standings. */
import type { Challenge } from '$lib/api/challenges';
import type { Schemas } from '$lib/api/client';

export type Player = Schemas['PlayerStanding'];
export type Round = NonNullable<Challenge['round']>;
export type Phase = 'lobby' | 'round' | 'reveal' | 'podium';

/** Whoever has not begun a round by then is away. The server waits as long for them. */
const AWAY_MS = 10_000;

export function phaseOf({ round, status }: Challenge): Phase {
  if (status === 'closed') return 'podium';
  if (!round) return 'lobby';
  return round.open ? 'round' : 'reveal';
}

/** Those who compete: an author who knows the secrets has no place, and a member may be away. */
export const ranked = (players: Player[]) =>
  players.filter(({ place, arrived }) => place !== null && arrived);

export const inOrderOfArrival = (players: Player[]) =>
  [...players].sort((one, other) => +one.player - +other.player);

/** The standings and the challenge arrive apart, so one may be a round behind the other. */
export const gameOf = ({ live_game: game }: Player, round: Round) =>
  game?.round === round.number ? game : undefined;

/** Their game, if they won the round in time. */
export function winOf(player: Player, round: Round) {
  const game = gameOf(player, round);
  return game?.status === 'won' && !game.late ? game : undefined;
}

export type LaneState = 'arriving' | 'away' | 'playing' | 'won' | 'lost' | 'out_of_time';

export function stateOf(player: Player, round: Round, now: number): LaneState {
  const game = gameOf(player, round);
  if (!game) return round.open && now < Date.parse(round.opened_at) + AWAY_MS ? 'arriving' : 'away';
  const cutOff = game.outcome === 'out_of_time' || (game.status === 'playing' && !round.open);
  if (game.late || cutOff) return 'out_of_time';
  return game.status === 'forfeited' ? 'lost' : game.status;
}

/** Those who have won the round, quickest first. */
export const winnersOf = (players: Player[], round: Round) =>
  players
    .filter((player) => winOf(player, round))
    .sort((one, other) => winOf(one, round)!.seconds! - winOf(other, round)!.seconds!);

export function tallyOf(players: Player[], round: Round, now: number) {
  const having = (...states: LaneState[]) =>
    players.filter((player) => states.includes(stateOf(player, round, now)));
  return {
    winners: winnersOf(players, round),
    finished: having('won', 'lost'),
    waitedFor: having('arriving', 'playing'),
    present: players.length - having('away').length,
  };
}
export type Tally = ReturnType<typeof tallyOf>;

/** The standings as they were before this round, in the server's order and with its places. */
export function standingsBefore(players: Player[], round: Round): Player[] {
  const earlier = inOrderOfArrival(players).map((player) => {
    const win = winOf(player, round);
    const seconds = Math.round((player.seconds - (win?.seconds ?? 0)) * 100) / 100;
    return { ...player, points: player.points - (win?.points ?? 0), seconds };
  });
  const compare = (one: Player, other: Player) =>
    other.points - one.points || one.seconds - other.seconds;
  return earlier.sort(compare).map((player) => ({
    ...player,
    place: earlier.findIndex((other) => compare(player, other) === 0) + 1,
  }));
}
