import { fieldError, firstFieldError } from '$lib/ui/fieldErrors';
import type { List } from '$features/lists/list.svelte';

const MAX_NAMES = 500;

/** Sends the names. The server refuses one by its place in the list, and this says which it is. */
export async function sendNames<Result>(list: List, send: (names: string[]) => Promise<Result>) {
  const { size, played } = await list.confirmed('roster');
  if (size > MAX_NAMES)
    throw fieldError('roster', `A class list holds ${MAX_NAMES} names, and this has ${size}.`);
  const names = played.map(({ text }) => text);
  return send(names).catch((error) => {
    const fault = firstFieldError(error);
    const index = fault?.field.match(/^(?:roster|names)\.(\d+)$/)?.[1];
    if (!fault || !index) throw error;
    throw fieldError('roster', `“${names[Number(index)]}”: ${fault.message}`);
  });
}
