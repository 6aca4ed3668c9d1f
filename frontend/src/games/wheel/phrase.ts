import type { Schemas } from '$lib/api/client';

export type WheelSession = Schemas['WheelSession'];

export const BLANK = '_';
/** A tile's height, and the space between words, in tile widths. */
export const TILE_HEIGHT = 1.35;
export const WORD_GAP = 0.55;

/** As on the server, a modifier letter such as the Ukrainian apostrophe is punctuation. */
export const isLetter = (character: string) => /(?!\p{Lm})\p{L}|ー/u.test(character);

export const letterCount = (text: string) => [...text.normalize()].filter(isLetter).length;

export const blanksOf = (template: string) =>
  [...template].flatMap((character, position) => (character === BLANK ? position : []));

export const tileCount = (template: string) => letterCount(template.replaceAll(BLANK, 'x'));

/** An accent or an optional vowel point, which comes with its letter. */
const POINT = /(?=\p{M})[\p{sc=Inherited}\p{sc=Hebrew}\p{sc=Arabic}\p{sc=Syriac}]/gu;

/** Letters and signs, without their points. */
export const withoutPoints = (text: string) => [...text.normalize().replace(POINT, '')];

/** Whether it is one letter or sign, and so no guess at the whole phrase. */
export const isOneKey = (text: string) =>
  withoutPoints(text).filter((c) => isLetter(c) || /\p{M}/u.test(c)).length <= 1;

/** Whether the tiles can be counted against it. With signs or ligatures only the server can tell. */
export const isCountable = (text: string, { joined }: WheelSession['board']) =>
  !joined.length && !/ss|ae|oe|ij|[ßæœĳþ\p{M}\ufb00-\uffef]/iu.test(text.normalize());

/** A flag, a keycap, or pictographs that are joined into one, with any skin tones and tags. */
const ONE_EMOJI =
  /^(?:\p{RI}{2}|[#*\d]\uFE0F?\u20E3|(?:(?:^|(?!^)\u200D)\p{ExtPict}(?:\p{EMod}|\uFE0F|[\u{E0020}-\u{E007F}])*)+)$/u;

export const isPicture = (clue: string) => ONE_EMOJI.test(clue.trim());

/** The level for children: a wrong phrase costs one miss, and the host is kind. */
export const isEasy = ({ level }: WheelSession) => level === 'easy';

/** The wrong guess at the whole phrase that lost the game at once. */
export function losingPhrase(session: WheelSession) {
  if (session.status !== 'lost' || isEasy(session)) return;
  const { guess, feedback } = session.turns.at(-1)!;
  if ([...guess].length > 1 && !feedback.wrong_accents) return guess;
}

/** A losing phrase is no miss, though the board charges it every try that was left. */
export function missCount(session: WheelSession) {
  const turns = losingPhrase(session) ? session.turns.slice(0, -1) : session.turns;
  return turns.filter(({ feedback }) => !feedback.positions.length).length;
}

/** How many tiles of a word go on a line: all, unless the word must break into equal parts. */
export const perPart = (length: number, most: number) =>
  Math.ceil(length / Math.ceil(length / Math.max(1, most)));

/** The widest tile, in pixels, with which the words fit the box. Only overlong words break. */
export function fitTiles(
  lengths: number[],
  width: number,
  height: number,
  smallest: number,
  largest: number,
) {
  const most = Math.max(1, Math.floor(width / smallest));
  const widest = Math.max(...lengths.map((length) => perPart(length, most)));
  // Each part of a broken word has a line to itself.
  const parts = lengths.flatMap((length) =>
    length > most ? Array<number>(Math.ceil(length / most)).fill(Infinity) : length,
  );
  for (let tile = largest; tile > smallest; tile--) {
    const perLine = width / tile;
    const fits = lineStarts(parts, perLine).length * tile * TILE_HEIGHT <= height;
    if (fits && widest <= perLine) return tile;
  }
  return smallest;
}

/** Which words begin a line, by their index. */
export function lineStarts(lengths: number[], perLine: number) {
  const starts: number[] = [];
  let room = 0;
  lengths.forEach((length, index) => {
    if (length > room) {
      starts.push(index);
      room = perLine;
    }
    room -= length + WORD_GAP;
  });
  return starts;
}
