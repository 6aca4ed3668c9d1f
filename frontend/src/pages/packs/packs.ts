import { api, call, callDelete } from '../../api/client';
import { createOnce } from '../../api/retry.svelte';

/** What the form holds. It outlasts an upload, so that a misread file can be sent again. */
export const emptyDraft = () => ({
  file: undefined as File | undefined,
  pasted: '',
  name: '',
  options: { phrase_column: '', category_column: '', encoding: '', extra_keys: '' },
  optionsOpen: false,
});
export type Draft = ReturnType<typeof emptyDraft>;

const MAX_BYTES = 5 * 2 ** 20;
/** An upload is given the time that it takes on a line as slow as this. */
const SLOWEST_BYTES_PER_MS = 10;

/** A file that cannot be sent looks like a bad line, and would be sent again for ever. */
async function sendableCopy(file: File) {
  if (file.size > MAX_BYTES)
    throw 'A phrase file may hold 5 MiB at most. Split it into several packs.';
  // A browser will not read a file that was saved again after it was chosen.
  const bytes = await file
    .arrayBuffer()
    .catch(() => Promise.reject('That file has changed or moved. Choose it again.'));
  return new File([bytes], file.name);
}

export async function upload({ file, pasted, name, options }: Draft) {
  if (!file && !pasted.trim()) throw 'Choose a file or paste a list first.';
  const copy = await sendableCopy(file ?? new File([pasted], 'My phrases.txt'));

  const form = new FormData();
  form.set('file', copy);
  // Pasted text is always sent as UTF-8, whatever was chosen for an earlier file.
  const fields = { ...options, name: name.trim(), encoding: file ? options.encoding : 'utf-8' };
  for (const [field, value] of Object.entries(fields)) if (value) form.set(field, value);
  // The generated types take a file for a string, so the form goes round them.
  const request = { body: { file: '' }, bodySerializer: () => form };
  const extraMs = Math.round(copy.size / SLOWEST_BYTES_PER_MS);
  return createOnce(
    'pack',
    (attempt) => api.POST('/api/v1/packs', { ...request, ...attempt }),
    extraMs,
  );
}

export const deletePack = ({ id }: { id: string }) =>
  callDelete(api.DELETE('/api/v1/packs/{id}', { params: { path: { id } } }));

/** Everything that the caller may list: an account has few packs, and they come first. */
export const listPacks = async () =>
  (await call(api.GET('/api/v1/packs', { params: { query: { limit: 200 } } }))).items;
