import { api, type Schemas } from '$lib/api/client';
import { ifFound } from '$lib/api/errors';

export const noColumns = () => ({ phrase_column: '', category_column: '', clue_column: '' });
export type Columns = ReturnType<typeof noColumns>;

/** A file or a pasted list, and how to read it. */
export const emptySource = () => ({
  file: undefined as File | undefined,
  pasted: '',
  columns: noColumns(),
  encoding: '',
});
export type Source = ReturnType<typeof emptySource>;

export type Settings = Pick<Schemas['Pack'], 'name' | 'extra_keys' | 'accents_count'>;
export const defaultSettings = (): Settings => ({ name: '', extra_keys: '', accents_count: false });

/** Players see the name, so it tells packs apart by their day and not by their words. */
export const defaultName = () =>
  `Phrases of ${new Date().toLocaleDateString('en-GB', { day: 'numeric', month: 'long' })}`;

export const LIST_PLACEHOLDER = `One word or phrase on each line, or paste from a spreadsheet. For clues:
otter - a river animal
island - land with water all round`;

/** What each new pack was made from, so that a misread file can be read again without a search. */
export const sources = new Map<string, Source>();

const MAX_BYTES = 5 * 2 ** 20;
/** An upload is given the time that it takes on a line as slow as this. */
const SLOWEST_BYTES_PER_MS = 10;
const extraMsFor = (bytes: number) => Math.round(bytes / SLOWEST_BYTES_PER_MS);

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

async function formOf({ file, pasted, columns, encoding }: Source, more: object) {
  if (!file && !pasted.trim()) throw 'Choose a file or paste a list first.';
  const copy = await sendableCopy(file ?? new File([pasted], `${defaultName()}.txt`));

  const form = new FormData();
  form.set('file', copy);
  // Pasted text is always sent as UTF-8, whatever was chosen for an earlier file.
  const fields = { ...columns, ...more, encoding: file ? encoding : 'utf-8' };
  for (const [field, value] of Object.entries(fields)) if (value !== '') form.set(field, value);
  return { body: form, extraMs: extraMsFor(copy.size) };
}

export async function upload(source: Source, settings: Settings) {
  const request = await formOf(source, { ...settings, name: settings.name.trim() });
  return api.post('/packs', { ...request, form: 'pack' });
}

export const replacePack = async (id: string, version: number, source: Source) =>
  api.put('/packs/{id}', { path: { id }, ...(await formOf(source, { version })), retry: true });

export function editPack(id: string, body: Schemas['PackEdit']) {
  const extraMs = extraMsFor(JSON.stringify(body).length);
  return api.patch('/packs/{id}', { path: { id }, body, retry: true, extraMs });
}

export const fetchContents = (id: string) =>
  api.get('/packs/{id}/contents', { path: { id }, retry: true, extraMs: 20_000 });

export const deletePack = ({ id }: { id: string }) =>
  ifFound(api.delete('/packs/{id}', { path: { id } }));
