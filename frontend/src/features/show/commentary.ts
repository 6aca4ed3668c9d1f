/** What the host says: what happened, a remark, and who is to do what. */
import { labelOf } from '$games/wheel/keys';
import { money, rankingOf, type Scene } from './scene';
import type { Show } from './show.svelte';

const REMARKS = {
  spinning: ['Round it goes.', 'Stand well back.', 'Nobody breathe.', 'I oiled it myself.'],
  bankrupt: ['I can hardly look.', 'The house thanks you.', 'It was only money.', 'Oh, my dear.'],
  miss: ['A fine letter, all the same.', 'I did look.', 'Bad luck.', 'Not in this one.'],
  wrong: ['I wish it were.', 'Bravely said.', 'It should be a phrase.'],
  solved: ['Bravo!', 'Splendidly done!', 'Hats off!', 'I never doubted it!'],
};

/** The same on every screen. */
const remark = (kind: keyof typeof REMARKS, { moved_at }: Show) =>
  REMARKS[kind][Date.parse(moved_at) % REMARKS[kind].length]!;

/** Sets a name apart, so that one in another direction does not scramble its sentence. */
const isolated = (text: string) => `\u2068${text}\u2069`;
const nameOf = ({ seats }: Show, seat: number) => isolated(seats[seat]!.name);
const listOf = (items: string[]) => new Intl.ListFormat('en-GB').format(items);

function happened(show: Show, { spinning, solved, wedge, isBonus }: Scene): string[] {
  const { last } = show;
  if (!last) return [];
  const name = nameOf(show, last.seat);
  if (spinning) return [`${name} spins.`, remark('spinning', show)];
  if (solved) {
    const secret = isolated(solved.secret);
    if (solved.seat === null) return [`It was “${secret}”.`, 'The bank is safe, at least.'];
    return [`“${secret}”.`, `${name} banks ${money(solved.money)}.`, remark('solved', show)];
  }
  if (last.finished) return [];
  if (wedge?.kind === 'money') return [`${money(wedge.value!)} for each tile.`];
  if (wedge?.kind === 'lose_turn') return [`${name} loses a turn.`];
  if (wedge && !last.money) return [`Bankrupt, but ${name} had nothing to lose.`];
  if (wedge) return [`Bankrupt! ${name} loses ${money(-last.money)}.`, remark('bankrupt', show)];
  if (last.move === 'timeout') return [`Time is up, ${name}.`];
  if (last.move === 'pass') return [`${name} passes.`];
  if (last.move === 'solve') return [`That is not it, ${name}.`, remark('wrong', show)];
  const letter = listOf(last.letters.map(labelOf));
  if (isBonus && !last.tiles) return [`${letter} turn no tiles. Oh dear.`];
  if (isBonus)
    return [last.tiles > 1 ? `${letter} turn ${last.tiles} tiles.` : `${letter} turn one tile.`];
  if (!last.tiles) return [`There is no ${letter}.`, remark('miss', show)];
  const found =
    [`${letter} is there once.`, `${letter} is there twice!`][last.tiles - 1] ??
    `${letter} is there ${last.tiles} times!`;
  return last.money > 0 ? [found, `That makes ${money(last.money)}.`] : [found];
}

function prompt(show: Show, { moves, round, turn, board }: Scene): string[] {
  if (turn === null || !moves.length) return [];
  const name = nameOf(show, turn);
  if (moves.includes('letters'))
    return show.vowels.length
      ? [`The bonus round is yours, ${name}.`, 'Choose three consonants and a vowel.']
      : [`The bonus round is yours, ${name}.`, 'Choose three letters.'];
  if (show.tries_left)
    return [
      show.tries_left > 1 ? `You have ${show.tries_left} tries, ${name}.` : `Last try, ${name}.`,
    ];
  if (moves.includes('consonant'))
    return [show.vowels.length ? `A consonant, please, ${name}.` : `A letter, please, ${name}.`];
  if (!board?.tried.length && (!show.last || show.last.finished))
    return [`Round ${round} opens with ${name}.`, 'Give it a spin!'];
  const next = show.last?.seat === turn ? `Go on, ${name}.` : `Over to ${name}.`;
  if (moves.includes('spin')) return [next];
  return [
    show.vowel_price ? 'Only vowels are left.' : 'Only vowels are left, and they are free.',
    next,
  ];
}

export const stageLine = (show: Show, scene: Scene) =>
  [...happened(show, scene), ...prompt(show, scene)].join(' ');

export function lobbyLine({ seats }: Show) {
  if (!seats.length) return 'Good evening! Take a seat, with a phone or without.';
  if (seats.length < 2) return 'One more, please. The computer is always willing.';
  return 'Spin for a consonant, buy a vowel, and solve it to keep the money.';
}

export function podiumLine(show: Show) {
  const winners = rankingOf(show).filter(({ place, points }) => place === 1 && points);
  if (!winners.length) return 'Nobody banked a thing, so the house keeps the lot.';
  const [names, bank] = [listOf(winners.map(({ name }) => isolated(name))), winners[0]!.points];
  return winners.length > 1
    ? `A tie! ${names} go home with ${money(bank)} each.`
    : `The winner, with ${money(bank)}: ${names}! The money is imaginary, but the glory is not.`;
}
