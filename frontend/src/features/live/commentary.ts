/** What the host says to the room. It follows from the state, so a reload does not change his mind. */
import type { Challenge } from '$lib/api/challenges';
import { plural, sentences, t, tc } from '$lib/i18n';
import { spellGuess } from '$games/narration';
import {
  inOrderOfArrival,
  standingsBefore,
  winOf,
  type Player,
  type Round,
  type Tally,
} from './rounds';
import { medallists } from '$features/room/ranking';

const pick = (lines: string[], seed: number) => lines[seed % lines.length]!;

export function lobbyLine({ by_roster }: Challenge, players: Player[]) {
  if (by_roster && !players.length) return t('I have you all on my list. Have your cards ready.');
  const latest = inOrderOfArrival(players).at(-1);
  if (!latest) return t('The door is open and the fire is lit. Who will be first?');
  const { name } = latest;
  return pick(
    [
      t('{name} has come. I shall count the spoons.', { name }),
      t('Ah, {name}. Do come in.', { name }),
      t('Good of you to come, {name}. Mind the carpet.', { name }),
      t('{name}! I was warned about you.', { name }),
      t('Somebody take {name}’s coat.', { name }),
      t('And {name}. The odds have shifted.', { name }),
      t('Welcome, {name}. You have a guessing sort of face.', { name }),
    ],
    players.length,
  );
}

export function roundLine(challenge: Challenge, round: Round, tally: Tally, hurry: boolean) {
  const { winners, finished, waitedFor } = tally;
  if (finished.length && !waitedFor.length) return t('That is everybody. Pencils down.');
  if (hurry) return t('The last few seconds. I merely mention it.');
  if (finished.length && waitedFor.length === 1)
    return t('We wait only for {name}. Nobody stare.', { name: waitedFor[0]!.name });
  if (winners.length > 1)
    return plural(
      '{count} player has it, {name} the latest. My secret is getting about.',
      '{count} players have it, {name} the latest. My secret is getting about.',
      winners.length,
      { name: winners.at(-1)!.name },
    );
  if (winners[0]) {
    const { name } = winners[0];
    return pick(
      [
        t('{name} has it. The rest of you, do not panic.', { name }),
        t('{name} is there first, and trying to look modest.', { name }),
        t('First to {name}. No conferring, please.', { name }),
      ],
      round.number,
    );
  }
  if (finished.length)
    return plural(
      '{count} has fallen. The secret is still mine.',
      '{count} have fallen. The secret is still mine.',
      finished.length,
    );
  if (round.number === 1) return t('The same secret for everybody. Eyes on your own phone.');
  if (round.number === challenge.rounds) return t('The last round. Reputations are at stake.');
  return pick(
    [
      t('A fresh secret. I am rather proud of this one.'),
      t('Spare tries earn points, and speed settles a tie.'),
      t('I have hidden this one somewhere safe.'),
    ],
    round.number,
  );
}

export function revealLine(round: Round, { winners, present }: Tally) {
  const [quickest] = winners;
  if (!quickest) return t('Nobody found it. The house is quietly delighted.');
  const { name } = quickest;
  const seconds = Math.max(1, Math.round(winOf(quickest, round)!.seconds!));
  if (present === 1)
    return plural(
      '{name} found it in {count} second.',
      '{name} found it in {count} seconds.',
      seconds,
      { name },
    );
  if (winners.length === 1)
    return plural(
      'Only {name} found it, and in {count} second.',
      'Only {name} found it, and in {count} seconds.',
      seconds,
      { name },
    );
  return sentences(
    winners.length === present
      ? t('Everybody found it.')
      : plural('{count} of you found it.', '{count} of you found it.', winners.length),
    plural(
      '{name} was quickest, in {count} second.',
      '{name} was quickest, in {count} seconds.',
      seconds,
      { name },
    ),
  );
}

export function leadLine(players: Player[], round: Round) {
  const [leader, second] = players;
  if (!leader?.points || !second) return '';
  if (second.place === 1) return t('It is level at the top.');
  const before = standingsBefore(players, round)[0]!;
  const keeps = before.points && before.player === leader.player;
  const { name } = leader;
  if (leader.points === second.points)
    return keeps
      ? t('{name} keeps the lead, on the tie-break.', { name })
      : t('{name} takes the lead, on the tie-break.', { name });
  return keeps ? t('{name} keeps the lead.', { name }) : t('{name} takes the lead.', { name });
}

export function podiumLine(players: Player[]) {
  const [winner, second] = medallists(players);
  if (!winner) return t('Not a point between you. The house wins, and will not be gracious.');
  if (second?.place === 1) return t('A dead heat. You will have to share the glory.');
  if (second?.points === winner.points)
    return t('Level on points, but {name} was quicker, and wins.', { name: winner.name });
  return t('{name} wins. We shall never hear the end of it.', { name: winner.name });
}

/** What a screen reader hears as a round opens and closes. */
export function announcement({ round, rounds, seconds, status }: Challenge) {
  if (!round) return '';
  if (round.open)
    return sentences(
      t('Round {round} of {rounds} is open.', { round: round.number, rounds }),
      !!seconds && plural('You have {n} second.', 'You have {n} seconds.', seconds),
    );
  return sentences(
    t('Round {round} is over.', { round: round.number }),
    t('The secret was {secret}.', { secret: spellGuess(round.secret) }),
    status === 'closed' && tc('the last round', 'That was the last.'),
  );
}
