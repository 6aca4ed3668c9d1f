/** What the host says: what happened, a remark, and who is to do what. */
import { list, plural, sentences, t } from '$lib/i18n';
import { labelOf } from '$games/wheel/keys';
import { rankingOf, type Scene } from './scene';
import type { Show } from './show.svelte';

const REMARKS = {
  spinning: [
    t('Round it goes.'),
    t('Stand well back.'),
    t('Nobody breathe.'),
    t('I oiled it myself.'),
  ],
  bankrupt: [
    t('I can hardly look.'),
    t('The house thanks you.'),
    t('It was only money.'),
    t('Oh, my dear.'),
  ],
  miss: [
    t('A fine letter, all the same.'),
    t('I did look.'),
    t('Bad luck.'),
    t('Not in this one.'),
  ],
  wrong: [t('I wish it were.'), t('Bravely said.'), t('A noble try.')],
  solved: [t('Bravo!'), t('Splendidly done!'), t('Hats off!'), t('I never doubted it!')],
};

/** The same on every screen. */
const remark = (kind: keyof typeof REMARKS, { moved_at }: Show) =>
  REMARKS[kind][Date.parse(moved_at) % REMARKS[kind].length]!;

function happened(show: Show, { spinning, solved, wedge, isBonus }: Scene): string[] {
  const { last } = show;
  if (!last) return [];
  const { name } = show.seats[last.seat]!;
  if (spinning) return [t('{name} spins.', { name }), remark('spinning', show)];
  if (solved) {
    const { secret, money, seat } = solved;
    if (seat === null) return [t('It was “{secret}”. The bank is safe, at least.', { secret })];
    return [
      t('“{secret}”. {name} banks {money}.', { secret, name, money }),
      remark('solved', show),
    ];
  }
  if (last.finished) return [];
  const money = Math.abs(last.money);
  if (wedge?.kind === 'money') return [t('{money} for each tile.', { money: wedge.value })];
  if (wedge?.kind === 'lose_turn') return [t('{name} loses a turn.', { name })];
  if (wedge && !money) return [t('Bankrupt, but {name} had nothing to lose.', { name })];
  if (wedge)
    return [t('Bankrupt! {name} loses {money}.', { name, money }), remark('bankrupt', show)];
  if (last.move === 'timeout') return [t('Time is up, {name}.', { name })];
  if (last.move === 'pass') return [t('{name} passes.', { name })];
  if (last.move === 'solve') return [t('That is not it, {name}.', { name }), remark('wrong', show)];
  const letters = list(last.letters.map(labelOf));
  if (isBonus && !last.tiles) return [t('{letters} turn no tiles. Oh dear.', { letters })];
  if (isBonus)
    return [
      plural('{letters} turn {count} tile.', '{letters} turn {count} tiles.', last.tiles, {
        letters,
      }),
    ];
  const letter = letters;
  if (!last.tiles) return [t('There is no {letter}.', { letter }), remark('miss', show)];
  const found = plural(
    '{letter} is on {count} tile.',
    '{letter} is on {count} tiles!',
    last.tiles,
    { letter },
  );
  return last.money > 0 ? [found, t('That makes {money}.', { money })] : [found];
}

function prompt(show: Show, { moves, round, turn, board }: Scene): string[] {
  if (turn === null || !moves.length) return [];
  const [{ name }, hasVowels] = [show.seats[turn]!, show.vowels.length > 0];
  if (moves.includes('letters'))
    return [
      t('The bonus round is yours, {name}.', { name }),
      hasVowels ? t('Choose three consonants and a vowel.') : t('Choose three letters.'),
    ];
  if (show.tries_left)
    return [
      plural('You have {count} try, {name}.', 'You have {count} tries, {name}.', show.tries_left, {
        name,
      }),
    ];
  if (moves.includes('consonant'))
    return [
      hasVowels
        ? t('A consonant, please, {name}.', { name })
        : t('A letter, please, {name}.', { name }),
    ];
  if (!board?.tried.length && (!show.last || show.last.finished))
    return [t('Round {round} opens with {name}. Give it a spin!', { round, name })];
  const next =
    show.last?.seat === turn ? t('Go on, {name}.', { name }) : t('Over to {name}.', { name });
  if (moves.includes('spin')) return [next];
  return [
    show.vowel_price ? t('Only vowels are left.') : t('Only vowels are left, and they are free.'),
    next,
  ];
}

export const stageLine = (show: Show, scene: Scene) =>
  sentences(...happened(show, scene), ...prompt(show, scene));

export function lobbyLine({ seats }: Show) {
  if (!seats.length) return t('Good evening! Take a seat, with a phone or without.');
  if (seats.length < 2) return t('One more, please. A show needs two.');
  return t('Spin for a letter, and solve the phrase to keep the money.');
}

export function podiumLine(show: Show) {
  const winners = rankingOf(show).filter(({ place, points }) => place === 1 && points);
  if (!winners.length) return t('Nobody banked a thing, so the house keeps the lot.');
  const [names, money] = [list(winners.map(({ name }) => name)), winners[0]!.points];
  return winners.length > 1
    ? t('A tie! {names} go home with {money} each.', { names, money })
    : t('The winner, with {money}: {name}! The money is imaginary, but the glory is not.', {
        name: names,
        money,
      });
}
