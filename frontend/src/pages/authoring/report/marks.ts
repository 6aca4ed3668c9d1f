/** What the report makes of a game, of a player and of a round. */
import type { Challenge } from '../../../api/challenges';
import type { Schemas } from '../../../api/client';
import { capitalise, count } from '../../../ui/words';

/** A game of a live round that is over can still be played out, but has been missed. */
export type Game = Schemas['ReportedGame'] & { outOfTime?: boolean };
export type Player = Schemas['PlayerStanding'];

export const MARKS = {
  won: 'Solved',
  lost: 'Missed',
  forfeited: 'Gave up',
  outOfTime: 'Out of time',
  playing: 'Under way',
  stuck: 'Stuck',
  none: 'Not begun',
};
export type MarkKind = keyof typeof MARKS;

const nearlyOut = (triesLeft: number, maxTries: number) => triesLeft <= maxTries / 3;

/** How many of its live rounds are over. At one's own pace, none. */
export const roundsOver = ({ round }: Challenge) => (round ? round.number - +round.open : 0);

export function markOf({ status, tries, outOfTime }: Game, maxTries: number): MarkKind {
  if (outOfTime) return 'outOfTime';
  return status === 'playing' && nearlyOut(maxTries - tries, maxTries) ? 'stuck' : status;
}

export interface Progress {
  notBegun: boolean;
  /** Nearly out of tries in a game under way, or has missed most of several rounds. */
  stuck: boolean;
  finished: boolean;
  wasLate: boolean;
  note: string;
}

export function progressOf(
  player: Player,
  challenge: Challenge,
  maxTries: number,
  triesWords: [string, string],
): Progress {
  const { rounds } = challenge;
  const { won, late } = player;
  const over = roundsOver(challenge);
  const current = player.current && player.current.round > over ? player.current : null;
  const played = Math.max(player.played, over);
  const done = Math.max(player.played + late, over);
  const missed = played - won;
  const notBegun = !done && !current;
  const stuckNow = current !== null && nearlyOut(current.tries_left, maxTries);
  const missesMost = missed > 1 && missed > won;
  const finished = done === rounds;

  function note() {
    if (notBegun) return 'Not begun';
    if (stuckNow) return rounds > 1 ? `Stuck on round ${current?.round}` : 'Stuck';
    if (missesMost) return `Missed ${missed} of ${played}`;
    if (rounds === 1 && played > player.played) return 'Out of time';
    if (rounds === 1 && played)
      return capitalise(`${count(player.tries, ...triesWords)}, ${count(player.hints, 'hint')}`);
    if (finished) return 'Finished';
    return rounds > 1 ? `${done} of ${rounds} done` : 'Under way';
  }
  const lateness = late ? `, ${rounds > 1 ? `${late} ` : ''}late` : '';
  return {
    notBegun,
    stuck: stuckNow || missesMost,
    finished,
    wasLate: late > 0,
    note: note() + lateness,
  };
}

export interface RoundSummary {
  round: number;
  finished: number;
  solved: number;
  meanTries: number;
  /** Null until somebody has finished it. */
  secret: Game['secret'];
}

export function summarise(round: number, games: Game[]): RoundSummary {
  const over = games.filter(
    (game) => game.round === round && (game.status !== 'playing' || game.outOfTime),
  );
  return {
    round,
    finished: over.length,
    solved: over.filter(({ status }) => status === 'won').length,
    meanTries: over.reduce((sum, { tries }) => sum + tries, 0) / (over.length || 1),
    secret: over.find(({ secret }) => secret !== null)?.secret ?? null,
  };
}

/** The three most often missed. The extra two keep a round that only one has met from the top. */
export function hardest(rounds: RoundSummary[]) {
  const missed = ({ finished, solved }: RoundSummary) => (finished - solved) / (finished + 2);
  return rounds
    .filter(missed)
    .sort((one, other) => missed(other) - missed(one) || other.meanTries - one.meanTries)
    .slice(0, 3);
}
