import { api, call, callDelete, type Schemas } from '../../api/client';
import { createOnce, withRetry } from '../../api/retry.svelte';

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

const pathOf = (id: string) => ({ params: { path: { id } } });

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
  // The generated types take a file for a string, so the form goes round them.
  const request = { body: { file: '' }, bodySerializer: () => form };
  return { request, extraMs: extraMsFor(copy.size) };
}

export async function upload(source: Source, settings: Settings) {
  const { request, extraMs } = await formOf(source, { ...settings, name: settings.name.trim() });
  return createOnce(
    'pack',
    (attempt) => api.POST('/api/v1/packs', { ...request, ...attempt }),
    extraMs,
  );
}

export async function replacePack(id: string, version: number, source: Source) {
  const { request, extraMs } = await formOf(source, { version });
  return withRetry(
    (attempt) => api.PUT('/api/v1/packs/{id}', { ...pathOf(id), ...request, ...attempt }),
    { extraMs },
  );
}

export const editPack = (id: string, body: Schemas['PackEdit']) =>
  withRetry((attempt) => api.PATCH('/api/v1/packs/{id}', { ...pathOf(id), body, ...attempt }), {
    extraMs: extraMsFor(JSON.stringify(body).length),
  });

export const fetchContents = (id: string) =>
  withRetry((attempt) => api.GET('/api/v1/packs/{id}/contents', { ...pathOf(id), ...attempt }), {
    extraMs: 20_000,
  });

export const fetchCsv = (id: string) =>
  call(api.GET('/api/v1/packs/{id}/phrases.csv', { ...pathOf(id), parseAs: 'blob' }));

export const deletePack = ({ id }: { id: string }) =>
  callDelete(api.DELETE('/api/v1/packs/{id}', pathOf(id)));

/** Everything that the caller may list: an account has few packs, and they come first. */
export const listPacks = async () =>
  (await call(api.GET('/api/v1/packs', { params: { query: { limit: 200 } } }))).items;
