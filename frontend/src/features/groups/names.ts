import { plural, t } from '$lib/i18n';
import { fieldError, firstFieldError } from '$lib/ui/fieldErrors';
import type { List } from '$features/lists/list.svelte';

const MAX_NAMES = 500;

/** Sends the names. The server refuses one by its place in the list, and this says which it is. */
export async function sendNames<Result>(list: List, send: (names: string[]) => Promise<Result>) {
  const { size, played } = await list.confirmed('roster');
  if (size > MAX_NAMES)
    throw fieldError(
      'roster',
      plural(
        'A class list holds {n} name, and this has {size}.',
        'A class list holds {n} names, and this has {size}.',
        MAX_NAMES,
        { size },
      ),
    );
  const names = played.map(({ text }) => text);
  return send(names).catch((error) => {
    const fault = firstFieldError(error);
    const index = fault?.field.match(/^(?:roster|names)\.(\d+)$/)?.[1];
    if (!fault || !index) throw error;
    throw fieldError(
      'roster',
      t('“{name}”: {error}', { name: names[Number(index)], error: fault.message }),
    );
  });
}
