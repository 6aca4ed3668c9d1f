import type { Colour } from './pegs';

/** The row being laid, which is plain data so that it can outlast a reload. */
export interface DraftRow {
  pegs: (Colour | null)[];
  /** Held pegs stay for the next row. */
  held: boolean[];
  /** Where the next peg goes, or -1 when the row is full. */
  cursor: number;
}

export const emptyRow = (length: number): DraftRow => ({
  pegs: Array(length).fill(null),
  held: Array(length).fill(false),
  cursor: 0,
});

export function addPeg(row: DraftRow, colour: Colour) {
  if (row.cursor < 0) return;
  row.pegs[row.cursor] = colour;
  const next = row.pegs.indexOf(null, row.cursor);
  row.cursor = next < 0 ? row.pegs.indexOf(null) : next;
}

export function removePeg(row: DraftRow, position: number) {
  row.pegs[position] = null;
  row.held[position] = false;
  row.cursor = position;
}

export function removeLastPeg(row: DraftRow) {
  const position = row.pegs.findLastIndex((peg, index) => peg && !row.held[index]);
  if (position >= 0) removePeg(row, position);
}

export function toggleHold(row: DraftRow, position: number) {
  if (row.pegs[position]) row.held[position] = !row.held[position];
}

export function startNext(row: DraftRow) {
  row.pegs = row.pegs.map((peg, index) => (row.held[index] ? peg : null));
  row.cursor = row.pegs.indexOf(null);
}
