/** A class list, as a teacher pastes it. */
import { ApiError } from '../../../api/client';
import { fieldError } from './fieldError';

const MAX_NAMES = 500;
const HEADER =
  /^((first|last|full|given|family|fore|sur|pupil|student) ?)?names?$|^(pupil|student)s?$/i;

/** One name a line. A spreadsheet's cells make one name, and its header makes none. */
export function readNames(pasted: string) {
  const rows = pasted
    .split('\n')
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
    const fault = error instanceof ApiError ? error.problem?.errors?.[0] : undefined;
    const index = fault?.field.match(/^(?:roster|names)\.(\d+)$/)?.[1];
    if (!fault || !index) throw error;
    throw fieldError(
      'roster',
      `“${names[Number(index)]}”: ${fault.message.replace(/^String/, 'A name')}`,
    );
  });
}
