/** The report's words for the server's marks, and its summary of each round. */
import type { Challenge } from '$lib/api/challenges';
import type { Schemas } from '$lib/api/client';
import { plural, t, tc } from '$lib/i18n';

export type Game = Schemas['ReportedGame'];
export type Player = Schemas['PlayerStanding'];

export const MARKS = {
  won: tc('how a player’s game stands', 'Solved'),
  helped: tc('how a player’s game stands', 'Solved after a hint or a misspelling'),
  lost: tc('how a player’s game stands', 'Missed'),
  forfeited: tc('how a player’s game stands', 'Gave up'),
  out_of_time: tc('how a player’s game stands', 'Out of time'),
  playing: tc('how a player’s game stands', 'Under way'),
  stuck: tc('how a player’s game stands', 'Stuck'),
  retried: tc('how a player’s game stands', 'Given another go'),
  void: tc('how a player’s game stands', 'Void'),
  none: tc('how a player’s game stands', 'Not begun'),
};
export type MarkKind = keyof typeof MARKS;

export const outcomeOf = ({ outcome, clean }: Game): MarkKind =>
  outcome === 'won' && !clean ? 'helped' : outcome;

/** In the grid, a game that does not count shows why. */
export const markOf = (game: Game): MarkKind =>
  game.discounted ? (game.discounted === 'void' ? 'void' : 'retried') : outcomeOf(game);

/** The line under a player's name. */
export function noteOn(player: Player, challenge: Challenge, sayTries: (n: number) => string) {
  const { progress, stuck, current, played, won, late } = player;
  const rounds = challenge.rounds - challenge.void_rounds.length;
  const missed = played - won;

  function note() {
    if (progress === 'not_begun') return tc('how a player is doing', 'Not begun');
    if (stuck && missed > Math.max(1, won))
      return t('Missed {missed} of {played}', { missed, played });
    if (stuck && rounds > 1) return t('Stuck on round {round}', { round: current?.round });
    if (stuck) return tc('how a player is doing', 'Stuck');
    if (rounds === 1 && missed) return t('Not solved');
    if (rounds === 1 && played)
      return `${sayTries(player.tries)} · ${plural('{count} hint', '{count} hints', player.hints)}`;
    if (progress === 'finished') return tc('how a player is doing', 'Finished');
    return rounds > 1
      ? t('{done} of {rounds} done', { done: played + late, rounds })
      : MARKS.playing;
  }
  if (!late) return note();
  const lateness =
    rounds > 1
      ? plural('{n} late', '{n} late', late)
      : tc('a game: finished after the deadline', 'Late');
  return `${note()} · ${lateness}`;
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
