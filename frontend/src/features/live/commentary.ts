/** What the host says to the room. It follows from the state, so a reload does not change his mind. */
import type { Challenge } from '$lib/api/challenges';
import { spellGuess } from '$games/narration';
import { capitalise, count } from '$lib/ui/words';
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

/** Isolated, so that a name written from right to left cannot turn the sentence round. */
const nameOf = ({ name }: Player) => `\u2068${name}\u2069`;

export function lobbyLine({ by_roster }: Challenge, players: Player[]) {
  if (by_roster && !players.length) return 'I have you all on my list. Have your cards ready.';
  const latest = inOrderOfArrival(players).at(-1);
  if (!latest) return 'The door is open and the fire is lit. Who will be first?';
  const name = nameOf(latest);
  return pick(
    [
      `${name} has come. I shall count the spoons.`,
      `Ah, ${name}. Do come in.`,
      `Good of you to come, ${name}. Mind the carpet.`,
      `${name}! I was warned about you.`,
      `Somebody take ${name}’s coat.`,
      `And ${name}. The odds have shifted.`,
      `Welcome, ${name}. You have a guessing sort of face.`,
    ],
    players.length,
  );
}

export function roundLine(challenge: Challenge, round: Round, tally: Tally, hurry: boolean) {
  const { winners, finished, waitedFor } = tally;
  if (finished.length && !waitedFor.length) return 'That is everybody. Pencils down.';
  if (hurry) return 'The last few seconds. I merely mention it.';
  if (finished.length && waitedFor.length === 1)
    return `We wait only for ${nameOf(waitedFor[0]!)}. Nobody stare.`;
  if (winners.length > 1) {
    const found = `${capitalise(count(winners.length, 'player'))} have it`;
    return `${found}, ${nameOf(winners.at(-1)!)} the latest. My secret is getting about.`;
  }
  if (winners[0]) {
    const name = nameOf(winners[0]);
    return pick(
      [
        `${name} has it. The rest of you, do not panic.`,
        `${name} is there first, and trying to look modest.`,
        `First to ${name}. No conferring, please.`,
      ],
      round.number,
    );
  }
  if (finished.length)
    return `${capitalise(count(finished.length, 'has fallen', 'have fallen'))}. The secret is still mine.`;
  if (round.number === 1) return 'The same secret for everybody. Eyes on your own phone.';
  if (round.number === challenge.rounds) return 'The last round. Reputations are at stake.';
  return pick(
    [
      'A fresh secret. I am rather proud of this one.',
      'Spare tries earn points, and speed settles a tie.',
      'I have hidden this one somewhere safe.',
    ],
    round.number,
  );
}

export function revealLine(round: Round, { winners, present }: Tally) {
  const [quickest] = winners;
  if (!quickest) return 'Nobody found it. The house is quietly delighted.';
  const seconds = count(Math.max(1, Math.round(winOf(quickest, round)!.seconds!)), 'second');
  if (present === 1) return `${nameOf(quickest)} found it in ${seconds}.`;
  if (winners.length === 1) return `Only ${nameOf(quickest)} found it, and in ${seconds}.`;
  const who =
    winners.length === present
      ? 'Everybody'
      : capitalise(count(winners.length, 'of you', 'of you'));
  return `${who} found it. ${nameOf(quickest)} was quickest, in ${seconds}.`;
}

export function leadLine(players: Player[], round: Round) {
  const [leader, second] = players;
  if (!leader?.points || !second) return '';
  if (second.place === 1) return 'It is level at the top.';
  const before = standingsBefore(players, round)[0]!;
  const verb = before.points && before.player === leader.player ? 'keeps' : 'takes';
  const margin = leader.points === second.points ? ', on the tie-break' : '';
  return `${nameOf(leader)} ${verb} the lead${margin}.`;
}

export function podiumLine(players: Player[]) {
  const [winner, second] = medallists(players);
  if (!winner) return 'Not a point between you. The house wins, and will not be gracious.';
  if (second?.place === 1) return 'A dead heat. You will have to share the glory.';
  if (second?.points === winner.points)
    return `Level on points, but ${nameOf(winner)} was quicker, and wins.`;
  return `${nameOf(winner)} wins. We shall never hear the end of it.`;
}

/** What a screen reader hears as a round opens and closes. */
export function announcement({ round, rounds, seconds, status }: Challenge) {
  if (!round) return '';
  if (round.open) {
    const limit = seconds ? ` You have ${seconds} seconds.` : '';
    return `Round ${round.number} of ${rounds} is open.${limit}`;
  }
  const end = status === 'closed' ? ' That was the last.' : '';
  return `Round ${round.number} is over. The secret was ${spellGuess(round.secret)}.${end}`;
}
