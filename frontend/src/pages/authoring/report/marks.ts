/** What the report makes of a game, of a player and of a round. */
import type { Schemas } from '../../../api/client';
import { capitalise, count } from '../../../ui/words';

export type Game = Schemas['ReportedGame'];
export type Player = Schemas['PlayerStanding'];

export const MARKS = {
  won: 'Solved',
  lost: 'Missed',
  forfeited: 'Gave up',
  playing: 'Under way',
  stuck: 'Stuck',
  none: 'Not begun',
};
export type MarkKind = keyof typeof MARKS;

const nearlyOut = (triesLeft: number, maxTries: number) => triesLeft <= maxTries / 3;

export const markOf = ({ status, tries }: Game, maxTries: number): MarkKind =>
  status === 'playing' && nearlyOut(maxTries - tries, maxTries) ? 'stuck' : status;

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
  rounds: number,
  maxTries: number,
  triesWords: [string, string],
): Progress {
  const { played, won, late, current } = player;
  const done = played + late;
  const missed = played - won;
  const notBegun = !done && !current;
  const stuckNow = current !== null && nearlyOut(current.tries_left, maxTries);
  const missesMost = missed > 1 && missed > won;
  const finished = done === rounds;

  function note() {
    if (notBegun) return 'Not begun';
    if (stuckNow) return rounds > 1 ? `Stuck on round ${current?.round}` : 'Stuck';
    if (missesMost) return `Missed ${missed} of ${played}`;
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
  const over = games.filter((game) => game.round === round && game.status !== 'playing');
  return {
    round,
    finished: over.length,
    solved: over.filter(({ status }) => status === 'won').length,
    meanTries: over.reduce((sum, { tries }) => sum + tries, 0) / (over.length || 1),
    secret: over[0]?.secret ?? null,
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
