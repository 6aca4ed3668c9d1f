import { initialsOf, readPegs, type Colour } from './pegs';

/**
 * The row being built, whether by tapping, by keys or in the text field.
 * It is plain data, so that it can outlast a reload.
 */
export interface DraftRow {
  pegs: (Colour | null)[];
  /** Held pegs stay for the next row. */
  held: boolean[];
  /** Where the next peg goes, or -1 when the row is full. */
  cursor: number;
  /** The player's own spelling of the row, until it is changed in some other way. */
  typed?: string;
}

export const emptyRow = (length: number): DraftRow => ({
  pegs: Array(length).fill(null),
  held: Array(length).fill(false),
  cursor: 0,
});

/** What the text field shows: the pegs that are not held. */
export function textOf({ pegs, held, typed }: DraftRow) {
  const free = pegs.filter((_, index) => !held[index]);
  return typed ?? initialsOf(free.slice(0, free.findLastIndex(Boolean) + 1));
}

/** Typed pegs go round the held ones, unless there are enough for a whole row. */
export function setText(row: DraftRow, text: string, colours: Colour[]) {
  const typed = readPegs(text, colours);
  if (typed.length >= row.pegs.length) {
    row.held = row.held.map((held, index) => held && row.pegs[index] === typed[index]);
    row.pegs = typed.slice(0, row.pegs.length);
  } else {
    row.pegs = row.pegs.map((peg, index) => (row.held[index] ? peg : (typed.shift() ?? null)));
  }
  row.cursor = row.pegs.indexOf(null);
  row.typed = text;
}

export function addPeg(row: DraftRow, colour: Colour) {
  row.typed = undefined;
  if (row.cursor < 0) return;
  row.pegs[row.cursor] = colour;
  const next = row.pegs.indexOf(null, row.cursor);
  row.cursor = next < 0 ? row.pegs.indexOf(null) : next;
}

export function removePeg(row: DraftRow, position: number) {
  row.typed = undefined;
  row.pegs[position] = null;
  row.held[position] = false;
  row.cursor = position;
}

export function removeLastPeg(row: DraftRow) {
  row.typed = undefined;
  const position = row.pegs.findLastIndex((peg, index) => peg && !row.held[index]);
  if (position >= 0) removePeg(row, position);
}

export function toggleHold(row: DraftRow, position: number) {
  row.typed = undefined;
  if (row.pegs[position]) row.held[position] = !row.held[position];
}

/** Clears a row that has been played. Pegs that were typed ahead of it begin the next. */
export function startNext(row: DraftRow, colours: Colour[]) {
  const ahead = readPegs(row.typed ?? '', colours).slice(row.pegs.length);
  setText(row, initialsOf(ahead), colours);
}
