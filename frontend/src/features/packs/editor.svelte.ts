import { api, type Schemas } from '$lib/api/client';
import { hasCode } from '$lib/api/errors';
import { plural, sentences, t } from '$lib/i18n';
import { withCommas } from '$lib/ui/words';
import { currentUserId } from '$lib/identity/current.svelte';
import { stored } from '$lib/storage.svelte';
import { formOf, type List } from '$features/lists/list.svelte';
import { merge } from './merge';
import { defaultName, editPack, fetchContents } from './packs';
import {
  emptySheet,
  fingerprint,
  isBlank,
  leftOutOf,
  MAX_ROWS,
  phrasesOf,
  sheetOf,
  type Sheet,
} from './sheet';

type Contents = Schemas['PackContents'];

const TYPING_PAUSE_MS = 300;
const CHANGED_ELSEWHERE = t('This pack was changed elsewhere, and now shows those changes too.');

/** One pack being edited, or typed for the first time. Unsaved work is kept in the tab. */
export class PackEditor {
  pack = $state.raw<Contents>();
  /** The sheet as it was last saved. */
  private base = $state.raw(emptySheet());
  sheet = $state(emptySheet());

  private readonly savedPrint = $derived(fingerprint(this.base));
  private readonly print = $derived(fingerprint(this.sheet));
  readonly unsaved = $derived(this.print !== this.savedPrint);
  readonly editable = $derived(this.pack?.phrases !== null);
  private readonly kept;
  private keeping?: ReturnType<typeof setTimeout>;

  constructor(pack: Contents | undefined, language: string) {
    [this.base, this.sheet] = [emptySheet(language), emptySheet(language)];
    const name = `pack-draft:${currentUserId()}:${pack?.id ?? 'new'}`;
    this.kept = stored<{ base: Sheet; sheet: Sheet }>('sessionStorage', name);
    const draft = this.kept.get();
    if (draft) [this.base, this.sheet] = [draft.base, draft.sheet];
    if (pack) this.catchUp(pack, draft?.base, draft?.sheet);
  }

  /** Call it in an effect. It waits for a pause in the typing, since a long list is slow to keep. */
  keepDraftSoon() {
    void [this.print, this.base];
    clearTimeout(this.keeping);
    this.keeping = setTimeout(() => this.keepDraft(), TYPING_PAUSE_MS);
  }

  keepDraft() {
    this.kept.set(this.unsaved ? { base: this.base, sheet: this.sheet } : undefined);
  }

  discard() {
    this.sheet = structuredClone(this.base);
  }

  /** Returns the pack's id. */
  async save() {
    const { sheet, pack } = this;
    if (this.editable && sheet.rows.every(isBlank)) throw t('A pack needs at least one phrase.');
    sheet.rows = sheet.rows.filter((row) => !isBlank(row));
    if (!this.editable && sheet.rows.length) {
      const texts = withCommas(sheet.rows.map(({ text }) => text));
      throw t(
        'The pack has become too large to edit here. Put these in its file, and undo all: {phrases}',
        { phrases: texts },
      );
    }
    if (sheet.rows.length > MAX_ROWS)
      throw plural(
        'Only {n} phrase can be saved here. Use a file for more.',
        'Only {n} phrases can be saved here. Use a file for more.',
        MAX_ROWS,
      );
    const sent = $state.snapshot(sheet);
    if (!pack) {
      const file = new File([JSON.stringify(phrasesOf(sent))], `${defaultName()}.json`);
      const fields = { ...sent.settings, name: sent.settings.name.trim() || undefined };
      const { id } = await api.post('/packs', { ...formOf(file, fields), form: 'pack' });
      this.discard();
      this.keepDraft();
      return id;
    }
    const contents = this.editable && { phrases: phrasesOf(sent), left_out: leftOutOf(sent) };
    await this.unlessStale(
      editPack(pack.id, { version: pack.version, ...sent.settings, ...contents }),
      t('Yours are still here. Look them over, and save again.'),
    );
    // Whatever is typed while the answer is on its way stays.
    this.catchUp(await fetchContents(pack.id), sent, this.sheet);
    return pack.id;
  }

  async replace(list: List) {
    if (this.unsaved) throw t('You have changes that are not saved. Save or undo them first.');
    const { id, version } = this.pack!;
    const form = list.form({ version, ...list.letters(this.pack!) });
    await this.unlessStale(
      api.put('/packs/{id}', { path: { id }, ...form, retry: true }),
      t('If the file is still to replace them, press again.'),
    );
    this.catchUp(await fetchContents(id), this.base, this.sheet);
  }

  private async unlessStale(change: Promise<unknown>, advice: string) {
    try {
      await change;
    } catch (error) {
      if (!hasCode(error, 'stale_pack')) throw error;
      this.catchUp(await fetchContents(this.pack!.id), this.base, this.sheet);
      throw sentences(CHANGED_ELSEWHERE, advice);
    }
  }

  /** Takes on the pack as it is stored, with what has been changed here since `base`. */
  private catchUp(pack: Contents, base?: Sheet, sheet?: Sheet) {
    const saved = sheetOf(pack, base);
    this.sheet =
      base && sheet ? merge(base, $state.snapshot(sheet), saved) : structuredClone(saved);
    [this.pack, this.base] = [pack, saved];
  }
}
