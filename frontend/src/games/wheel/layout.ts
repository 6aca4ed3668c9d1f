/** From a template to its tiles: what shares one, and what each shows. */
import { plural, tc } from '$lib/i18n';
import { withCommas } from '$lib/ui/words';
import { BLANK, isLetter, type WheelSession } from './phrase';

export type Shape = Partial<
  Pick<
    WheelSession['board'],
    'direction' | 'opposite' | 'joined' | 'syllables' | 'keys' | 'language'
  >
>;

/** A tile, or a digit or a punctuation mark. Positions count code points, as the server's do. */
export interface Cell {
  position: number;
  characters: string[];
}

const DOTTED_CIRCLE = '◌';
const ATTACHED = /[\p{M}\p{Cf}]/u;

export const isTile = ({ characters: [first = ''] }: Cell) => first === BLANK || isLetter(first);

export function cellsOf(template: string, { joined = [] }: Shape = {}) {
  const cells: Cell[] = [];
  [...template].forEach((character, position) => {
    const last = cells.at(-1);
    const joins = joined.includes(position) || ATTACHED.test(character);
    if (joins && last && last.characters[0] !== ' ') last.characters.push(character);
    else cells.push({ position, characters: [character] });
  });
  return cells;
}

export function wordsOf(cells: Cell[]) {
  const words: Cell[][] = [[]];
  for (const cell of cells) {
    if (cell.characters[0] === ' ') words.push([]);
    else words.at(-1)!.push(cell);
  }
  return words.filter((word) => word.length > 0);
}

/** Upper case, unless that would take two tiles, as ß would. Turkish keeps the dot of i. */
export function capital(text: string, keys: string[] = []) {
  const upper = keys.includes('İ') ? text.toLocaleUpperCase('tr') : text.toUpperCase();
  return upper.length === text.length ? upper : text;
}

/** What a tile shows, and how many of its letters and signs are still to be found. */
export function faceOf({ position, characters }: Cell, { syllables = [], keys }: Shape = {}) {
  const syllable = syllables.find((each) => each.position === position);
  if (syllable) return { text: syllable.letters, hidden: 0, inParts: true };
  const found = characters.filter((character) => character !== BLANK).join('');
  // A sign that is found before its letter stands on a circle, as it does in a primer.
  const text = found.replace(/^\p{M}/u, `${DOTTED_CIRCLE}$&`);
  return {
    text: capital(text, keys),
    hidden: characters.filter((character) => character === BLANK).length,
    inParts: false,
  };
}

/** "C, A, blank, blank". */
export function spell(template: string, shape: Shape = {}) {
  const blank = tc('read aloud: a tile that hides its letter', 'blank');
  const say = (cell: Cell) => {
    const { text, hidden, inParts } = faceOf(cell, shape);
    if (inParts) return [...text].join(' ').replaceAll(BLANK, blank);
    if (!text) return blank;
    return hidden
      ? plural('{letter} and {n} more', '{letter} and {n} more', hidden, { letter: text })
      : text;
  };
  return wordsOf(cellsOf(template, shape))
    .map((word) => withCommas(word.map(say)))
    .join(`; ${tc('read aloud between the words of a phrase', 'next word')}: `);
}
