/** The report's words for the server's marks, and its summary of each round. */
import type { Challenge } from '$lib/api/challenges';
import type { Schemas } from '$lib/api/client';
import { capitalise, count } from '$lib/ui/words';

export type Game = Schemas['ReportedGame'];
export type Player = Schemas['PlayerStanding'];

export const MARKS = {
  won: 'Solved',
  helped: 'Solved after a hint or a misspelling',
  lost: 'Missed',
  forfeited: 'Gave up',
  out_of_time: 'Out of time',
  playing: 'Under way',
  stuck: 'Stuck',
  retried: 'Given another go',
  void: 'Void',
  none: 'Not begun',
};
export type MarkKind = keyof typeof MARKS;

export const outcomeOf = ({ outcome, clean }: Game): MarkKind =>
  outcome === 'won' && !clean ? 'helped' : outcome;

/** In the grid, a game that does not count shows why. */
export const markOf = (game: Game): MarkKind =>
  game.discounted ? (game.discounted === 'void' ? 'void' : 'retried') : outcomeOf(game);

/** The line under a player's name. */
export function noteOn(player: Player, challenge: Challenge, triesWords: [string, string]) {
  const { progress, stuck, current, played, won, late } = player;
  const rounds = challenge.rounds - challenge.void_rounds.length;
  const missed = played - won;

  function note() {
    if (progress === 'not_begun') return 'Not begun';
    if (stuck && missed > Math.max(1, won)) return `Missed ${missed} of ${played}`;
    if (stuck) return rounds > 1 ? `Stuck on round ${current?.round}` : 'Stuck';
    if (rounds === 1 && missed) return 'Not solved';
    if (rounds === 1 && played)
      return capitalise(`${count(player.tries, ...triesWords)}, ${count(player.hints, 'hint')}`);
    if (progress === 'finished') return 'Finished';
    return rounds > 1 ? `${played + late} of ${rounds} done` : 'Under way';
  }
  return note() + (late ? `, ${rounds > 1 ? `${late} ` : ''}late` : '');
}

export interface RoundSummary {
  round: number;
  finished: number;
  solved: number;
  meanTries: number;
  /** Null until somebody has begun it, and while it is kept from the author. */
  secret: Game['secret'];
}

export function summarise(round: number, games: Game[]): RoundSummary {
  const begun = games.filter((game) => game.round === round);
  const over = begun.filter(({ status, discounted }) => status !== 'playing' && !discounted);
  return {
    round,
    finished: over.length,
    solved: over.filter(({ status }) => status === 'won').length,
    meanTries: over.reduce((sum, { tries }) => sum + tries, 0) / (over.length || 1),
    secret: begun.find(({ secret }) => secret !== null)?.secret ?? null,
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
