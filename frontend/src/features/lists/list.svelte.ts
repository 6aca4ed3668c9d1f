import { api } from '$lib/api/client';
import { t } from '$lib/i18n';
import { asUser } from '$lib/identity/user';
import { fieldError } from '$lib/ui/fieldErrors';
import type { Choices, Kind, Preview } from './choices';

export interface Letters {
  extra_keys: string;
  accents_count: boolean;
}

/** All of a list but its file, so that a form can keep it over a reload. */
export const emptyList = () => ({
  pasted: '',
  choices: {} as Choices,
  /** Left out until the author says. */
  letters: {} as Partial<Letters>,
});
export type KeptList = ReturnType<typeof emptyList>;

const MAX_BYTES = 5 * 2 ** 20;
/** An upload is given the time that it takes on a line as slow as this, and to be read. */
const SLOWEST_BYTES_PER_MS = 10;
const READING_MS = 20_000;
export const extraMsFor = (bytes: number) => READING_MS + Math.round(bytes / SLOWEST_BYTES_PER_MS);

export function formOf(file: File, fields: object) {
  const body = new FormData();
  body.set('file', file);
  for (const [name, values] of Object.entries(fields))
    for (const value of [values ?? []].flat()) body.append(name, `${value}`);
  return { body, extraMs: extraMsFor(file.size) };
}

/** A pasted list or a file, and what the server makes of it. `ListStep` shows it. */
export class List {
  kept = $state(emptyList());
  file = $state.raw<File>();
  /** That of the game, for the first puzzle. */
  level = $state('');
  language = $state('en');
  preview = $state.raw<Preview>();
  error = $state.raw<unknown>();
  /** Why each line was in doubt, so that it keeps its place once it is settled. */
  doubts = $state.raw<Record<string, string>>({});

  readonly isEmpty = $derived(!this.file && !this.kept.pasted.trim());
  /** It changes whenever the list must be read again. */
  readonly request = $derived([
    this.file,
    this.kept.pasted,
    $state.snapshot(this.kept.choices),
    this.level,
    this.language,
  ] as const);
  private shown = $state.raw<List['request']>();
  private shownSource?: File | string;
  readonly isCurrent = $derived(this.shown === this.request);
  /** Whether there is anything that its author must see before it is used. */
  readonly needsLook = $derived(
    !!this.preview &&
      (this.preview.columns_in_doubt ||
        this.preview.warnings.length > 0 ||
        this.preview.lines.some(({ doubt, fault }) => doubt || fault)),
  );

  constructor(
    readonly kind: Kind,
    kept?: KeptList,
  ) {
    if (kept) this.kept = kept;
  }

  /** Takes a copy, since a browser will not read a file that is saved again after it is chosen. */
  async choose(file?: File) {
    this.reset();
    this.file = undefined;
    if (!file) return;
    if (file.size > MAX_BYTES) this.error = t('A file may hold 5 MiB at most. Split it up.');
    else
      await file.arrayBuffer().then(
        (bytes) => (this.file = new File([bytes], file.name)),
        () => (this.error = t('That file cannot be opened. Choose it again.')),
      );
  }

  settle(choices: Choices) {
    Object.assign(this.kept.choices, choices);
  }

  /** The author's word on letters, or else that of a pack's download, or else these. */
  letters(otherwise: Letters): Letters {
    const { kept, preview } = this;
    return {
      extra_keys: kept.letters.extra_keys ?? preview?.extra_keys ?? otherwise.extra_keys,
      accents_count:
        kept.letters.accents_count ?? preview?.accents_count ?? otherwise.accents_count,
    };
  }

  /** Choices about one list would be wrong for the next. */
  reset() {
    [this.kept.choices, this.kept.letters, this.doubts, this.error] = [{}, {}, {}, undefined];
  }

  /** The request that sends the list. Pasted text goes as a file of this name. */
  form(more: object, name = 'List') {
    const { file, kept } = this;
    const fields = { ...kept.choices, ...(!file && { encoding: 'utf-8' }), ...more };
    return formOf(file ?? new File([kept.pasted], `${name}.txt`), fields);
  }

  async read() {
    const { request, kind, level, language } = this;
    let [preview, error]: [Preview?, unknown?] = [];
    if (!this.isEmpty) {
      const send = () =>
        api.post('/lists/preview', { ...this.form({ kind, level, language }), retry: true });
      preview = await asUser(send).catch((failure) => void (error = failure));
    }
    if (request !== this.request) return;
    [this.preview, this.shown, this.shownSource] = [preview, request, request[0] ?? request[1]];
    if (!this.isEmpty) this.error = error;
    const doubts = preview?.lines.flatMap(({ text, doubt }) => (doubt ? [[text, doubt]] : []));
    this.doubts = { ...this.doubts, ...Object.fromEntries(doubts ?? []) };
  }

  /** The reading to use. Nothing doubtful goes through before its author has been shown it. */
  async confirmed(field: string) {
    const refuse = (message: string) => fieldError(field, message);
    if (this.isEmpty) throw refuse(t('Paste a list or choose a file first.'));
    const wasShown = this.shownSource === (this.file ?? this.kept.pasted);
    if (this.error) await this.read();
    while (!this.isCurrent) await this.read();
    const { preview } = this;
    if (!preview?.size) throw refuse(t('There is nothing in this list to use yet.'));
    if (preview.columns_in_doubt && this.kind === 'phrases')
      throw refuse(t('Choose which column is played first.'));
    if (!wasShown && this.needsLook)
      throw refuse(t('Look over how I read the list. If it is right, press again.'));
    return { ...preview, played: preview.lines.filter(({ played }) => played) };
  }
}
