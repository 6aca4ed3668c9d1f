import { expect, test, vi } from 'vitest';
import { inDrawingOrder, reversalsOf } from './direction';
import { labelOf, linesOf, typewriterOf } from './keys';
import { capital, cellsOf, spell, type Shape } from './layout';
import { fitTiles, isOneKey, isPicture, letterCount, lineStarts, perPart } from './phrase';
import view from './view';

vi.hoisted(() => vi.stubGlobal('location', new URL('https://example.org')));

/** A solved phrase on one line, from the side that it is read from. */
function drawn(phrase: string, direction: 'ltr' | 'rtl') {
  const against = direction === 'rtl' ? /[a-z]/i : /\p{sc=Hebrew}/u;
  const opposite = [...phrase].flatMap((letter, at) => (against.test(letter) ? at : []));
  const cells = cellsOf(phrase);
  const order = inDrawingOrder(cells, reversalsOf(cells, { direction, opposite }));
  const fromTheLeft = direction === 'rtl' ? order.reverse() : order;
  return fromTheLeft.flatMap(({ characters }) => characters).join('');
}

test.each([
  ['מים 12', 'rtl', '12 םימ'],
  ['א 1.5', 'rtl', '1.5 א'],
  ['א Harry Potter (7) and 12 more', 'rtl', 'Harry Potter (7) and 12 more א'],
  ['I א 12 ב', 'ltr', 'I ב 12 א'],
  ['Catch 22', 'ltr', 'Catch 22'],
] as const)('words and numbers keep their own direction in %s', (phrase, direction, expected) => {
  expect(drawn(phrase, direction)).toBe(expected);
});

test.each<[string, Shape, string]>([
  ['Ca__ é_', {}, 'C, A, blank, blank; next word: É, blank'],
  ['_____', { joined: [1, 3] }, 'blank, blank, blank'],
  ['_ित__', { joined: [1, 3] }, '◌ि and 1 more, त and 1 more, blank'],
  ['__', { syllables: [{ position: 0, letters: 'ㅎㅏ_' }] }, 'ㅎ ㅏ blank, blank'],
])('%s is spelt tile by tile for a screen reader', (template, shape, expected) => {
  expect(spell(template, shape)).toBe(expected);
});

test('a capital takes one tile, and Turkish keeps its dot', () => {
  expect([capital('ß'), capital('i'), capital('i', ['İ'])]).toEqual(['ß', 'I', 'İ']);
});

test('an accent or a vowel point is no letter of its own', () => {
  expect(letterCount('cafe\u0301, 22')).toBe(4);
  expect(['é', 'שָׁ', 'ि', 'ab', 'कि'].map(isOneKey)).toEqual([true, true, true, false, false]);
});

test('a word that must break does so into equal parts, and others wrap whole', () => {
  expect([perPart(20, 12), perPart(12, 12), perPart(25, 12)]).toEqual([10, 12, 9]);
  expect(lineStarts([3, 3, 3], 7)).toEqual([0, 2]);
});

test('tiles are as large as the box allows, and never smaller than the smallest', () => {
  expect(fitTiles([3], 300, 200, 20, 60)).toBe(60);
  expect(fitTiles([10], 300, 200, 20, 60)).toBe(30);
  expect(fitTiles([10, 10], 300, 60, 20, 60)).toBe(22);
  expect(fitTiles([10, 10, 10], 300, 30, 20, 60)).toBe(20);
});

test('each script begins a line of the keyboard, and extra keys follow QWERTY', () => {
  const joined = (lines: string[][]) => lines.map((line) => line.join(''));
  expect(joined(linesOf([...'ABΑΒ'], false))).toEqual(['AB', 'ΑΒ']);
  const spanish = [...'ABCDEFGHIJKLMNÑOPQRSTUVWXYZ'];
  expect(joined(linesOf(spanish, true))).toEqual(['QWERTYUIOP', 'ASDFGHJKL', 'ZXCVBNM', 'Ñ']);
  expect(joined(linesOf([...'ΑΒ'], true))).toEqual(['ΑΒ']);
  expect(joined(linesOf(spanish, true, typewriterOf('fr')))[0]).toBe('AZERTYUIOP');
  expect(labelOf('ि')).toBe('◌ि');
});

test('the chart of hidden letters comes down to none', () => {
  const turn = (number: number, letters: string, ...positions: number[]) => ({
    number,
    feedback: { positions, letters },
  });
  const turns = [turn(1, 'аа', 1, 3), turn(2, ''), turn(3, 'Мм', 0, 2)];
  const { steps } = view.narrowing({ board: { template: 'Мама' }, turns, hints: [] } as never);
  expect(steps.map(({ amount }) => amount)).toEqual([4, 2, 2, 0]);
});

test('QWERTY offers no letter that the board lacks', () => {
  const lines = linesOf([...'ABCÇDEFGĞHIİJKLMNOÖPRSŞTUÜVYZ'], true).map((line) => line.join(''));
  expect(lines).toEqual(['ERTYUIOP', 'ASDFGHJKL', 'ZCVBNM', 'ÇĞİÖŞÜ']);
});

test('a clue is a picture when it is one emoji, of however many parts', () => {
  const pictures = ['🐘', ' ☀️ ', '🇹🇷', '🏴󠁧󠁢󠁷󠁬󠁳󠁿', '👩🏽‍🚒', '👨‍👩‍👧', '🏳️‍🌈', '7️⃣'];
  expect(pictures.filter(isPicture)).toEqual(pictures);
  expect(['', '7', 'A', '🐘🐘', '🇹🇷🇫🇷', 'A big 🐘', '🐘!'].filter(isPicture)).toEqual([]);
});
