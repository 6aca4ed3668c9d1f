/** What the stage shows. While a move is being acted out, that lags behind the server. */
import type { Ranked } from '$features/room/ranking';
import type { Show } from './show.svelte';

export function sceneOf(show: Show, settled: boolean) {
  const { last } = show;
  const acting = settled ? null : last;
  const spinning = acting?.move === 'spin';
  const solved = acting?.finished ? show.solved.at(-1) : undefined;
  const round = solved ? show.solved.length : show.round;
  const turn = acting?.seat ?? show.turn;
  const seats = show.seats.map((seat, index) =>
    spinning && index === turn ? { ...seat, purse: seat.purse - acting.money } : seat,
  );
  return {
    settled: !acting,
    spinning,
    /** The round that has just ended, while its answer is on the board. */
    solved,
    round,
    isBonus: round > show.rounds,
    board: acting?.finished ?? show.board,
    turn,
    seats,
    /** Whose turn it is. */
    seat: turn === null ? undefined : seats[turn],
    /** Of the spin that was the last move, once the wheel has stopped. */
    wedge: settled && last?.move === 'spin' ? show.wedge : null,
    moves: acting ? [] : show.moves,
  };
}
export type Scene = ReturnType<typeof sceneOf>;

/** By bank, best first. Equals share a place. */
export const rankingOf = ({ seats }: Pick<Show, 'seats'>): Ranked[] =>
  [...seats]
    .sort((one, other) => other.bank - one.bank)
    .map(({ id, name, bank, mine }) => ({
      player: id,
      name,
      points: bank,
      me: mine,
      place: seats.filter((other) => other.bank > bank).length + 1,
    }));
