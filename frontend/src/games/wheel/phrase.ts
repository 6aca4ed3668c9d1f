import type { Schemas } from '../../api/client';

export type WheelSession = Schemas['WheelSession'];

export const BLANK = '_';
/** A tile's height, and the space between words, in tile widths. */
export const TILE_HEIGHT = 1.35;
export const WORD_GAP = 0.55;

/** The words of a template. Positions count code points, as the server's do. */
export function wordsOf(template: string) {
  const words: { character: string; position: number }[][] = [[]];
  [...template].forEach((character, position) => {
    if (character === ' ') words.push([]);
    else words.at(-1)!.push({ character, position });
  });
  return words.filter((word) => word.length > 0);
}

/** "C, A, blank, blank". */
export const spell = (template: string) =>
  wordsOf(template)
    .map((word) =>
      word.map(({ character }) => (character === BLANK ? 'blank' : capital(character))),
    )
    .map((word) => word.join(', '))
    .join('; next word: ');

/** Upper case, unless that would take two tiles, as ß would. */
export function capital(letter: string) {
  const upper = letter.toUpperCase();
  return upper.length === letter.length ? upper : letter;
}

/** As on the server, a modifier letter such as the Ukrainian apostrophe is punctuation. */
export const letterCount = (text: string) =>
  text.normalize().match(/(?!\p{Lm})\p{L}/gu)?.length ?? 0;

export const tileCount = (template: string) => letterCount(template.replaceAll(BLANK, 'x'));

/** How many tiles of a word go on a line: all, unless the word must break into equal parts. */
export const perPart = (length: number, most: number) =>
  Math.ceil(length / Math.ceil(length / Math.max(1, most)));

/** The widest tile, in pixels, with which the words fit the box. Only overlong words break. */
export function fitTiles(lengths: number[], width: number, height: number, smallest: number) {
  const most = Math.max(1, Math.floor(width / smallest));
  const widest = Math.max(...lengths.map((length) => perPart(length, most)));
  // Each part of a broken word has a line to itself.
  const parts = lengths.flatMap((length) =>
    length > most ? Array<number>(Math.ceil(length / most)).fill(Infinity) : length,
  );
  for (let tile = 84; tile > smallest; tile--) {
    const perLine = width / tile;
    const fits = linesNeeded(parts, perLine) * tile * TILE_HEIGHT <= height;
    if (fits && widest <= perLine) return tile;
  }
  return smallest;
}

function linesNeeded(lengths: number[], perLine: number) {
  let lines = 0;
  let room = 0;
  for (const length of lengths) {
    if (length > room) [lines, room] = [lines + 1, perLine];
    room -= length + WORD_GAP;
  }
  return lines;
}
