/** Filling in the hidden tiles from what has been typed. */
import { capital, cellsOf, type Shape } from '$games/wheel/layout';
import { BLANK, isLetter } from '$games/wheel/phrase';

type Board = Shape & { template: string; tried: string[] };

/** What one tile holds: a letter with its signs, and any letters that a virama joins to it. */
const TILE = /(?:\p{L}\p{M}*[\u094d\u09cd\u0acd\u0b4d\u0c4d\u0ccd\u0d4d\u17d2])*\p{L}[\p{M}ำຳ]*/gu;

const tilesOf = (text: string) => (text.match(TILE) ?? []).filter(isLetter);

/**
 * A letter that is on the board cannot be on a hidden tile too, so it is passed over. Typing the
 * whole phrase therefore comes to the same as typing only what is missing.
 */
export function fillIn(board: Board, typed: string) {
  const cells = cellsOf(board.template, board);
  const textOf = ({ characters }: (typeof cells)[number]) => characters.join('');
  const hidden = cells.filter((cell) => textOf(cell).includes(BLANK));
  const upper = (text: string) => capital(text, board.keys);
  const shown = cells.filter((cell) => !hidden.includes(cell)).map((cell) => upper(textOf(cell)));
  // In Korean a syllable is one character and several keys, so `tried` never holds one.
  const given = tilesOf(typed.normalize()).filter(
    (tile) => ![...shown, ...board.tried].includes(upper(tile)),
  );
  const texts = cells.map((cell) => given[hidden.indexOf(cell)] ?? textOf(cell));
  return {
    /** The phrase as far as it has been filled in. */
    text: texts.join(''),
    filled: new Map(
      hidden.slice(0, given.length).map(({ position }, at) => [position, given[at]!]),
    ),
    /** The position of the tile that is to be filled next. */
    next: hidden[given.length]?.position,
    missing: hidden.length - given.length,
  };
}

/** Whether each key is a whole tile as it stands. In other scripts the device's keyboard spells. */
export const keysSpell = ({ keys = [], joined = [] }: Shape) =>
  keys.length > 0 && !joined.length && !keys.some((key) => 'ㄱあअ'.includes(key));
