import { fieldError } from '$lib/ui/fieldErrors';
import { firstFieldError } from '$lib/ui/fieldErrors';
/** A class list, as a teacher pastes it. */

const MAX_NAMES = 500;
const HEADER =
  /^((first|last|full|given|family|fore|sur|pupil|student) ?)?names?$|^(pupil|student)s?$/i;
/** "1.", "1)", "(1)", a cell that holds only a number, or a bullet. U+F0B7 is Word's. */
const MARKER = /^\s*(\(?\d{1,3}[.)](?!\d)|\d{1,3}\t|[-–—*•·◦▪●\uf0b7])/;

function withoutMarkers(lines: string[]) {
  const mostHaveOne = lines.filter((line) => MARKER.test(line)).length > lines.length / 2;
  return mostHaveOne ? lines.map((line) => line.replace(MARKER, '')) : lines;
}

/** One name a line. A spreadsheet's cells make one name, and its header makes none. */
export function readNames(pasted: string) {
  const rows = withoutMarkers(pasted.split('\n').filter((line) => line.trim()))
    .map((line) => line.split('\t').flatMap((cell) => cell.trim() || []))
    .filter((cells) => cells.length);
  if (rows[0]?.every((cell) => HEADER.test(cell))) rows.shift();
  return rows.map((cells) => cells.join(' ').replace(/\s+/g, ' '));
}

export function repeatedNames(names: string[]) {
  const keys = names.map((name) => name.toLowerCase());
  return [...new Set(names.filter((name, index) => keys.indexOf(name.toLowerCase()) < index))];
}

/** Sends the names. The server refuses one by its place in the list, and this says which it is. */
export async function sendNames<Result>(
  pasted: string,
  send: (names: string[]) => Promise<Result>,
) {
  const names = readNames(pasted);
  if (!names.length) throw fieldError('roster', 'Give at least one name.');
  if (names.length > MAX_NAMES)
    throw fieldError(
      'roster',
      `A class list holds ${MAX_NAMES} names, and this has ${names.length}.`,
    );
  return send(names).catch((error) => {
    const fault = firstFieldError(error);
    const index = fault?.field.match(/^(?:roster|names)\.(\d+)$/)?.[1];
    if (!fault || !index) throw error;
    throw fieldError(
      'roster',
      `“${names[Number(index)]}”: ${fault.message.replace(/^String/, 'A name')}`,
    );
  });
}
