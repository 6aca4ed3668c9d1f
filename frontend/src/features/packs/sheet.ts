/** A pack as the editor holds it. Nothing that is taken out is lost: it joins what was left out. */
import type { Schemas } from '$lib/api/client';
import { newKey } from '$lib/api/retry.svelte';
import { t, tc } from '$lib/i18n';
import { defaultSettings, type Settings } from './packs';

export const MAX_ROWS = 2000;
export const FIELDS = ['text', 'category', 'clue'] as const;
export type Field = (typeof FIELDS)[number];

export interface Row extends Record<Field, string> {
  key: string;
  /** Its cells in the columns that were left out, by their numbers. */
  cells: Record<number, string>;
}
export type Line = Schemas['LeftOutLine'];
export type Column = Omit<Schemas['LeftOutColumn'], 'cells'>;

export interface Sheet {
  settings: Settings;
  rows: Row[];
  lines: Line[];
  columns: Column[];
}

export function newRow(from: Partial<Record<Field, string | null>> = {}): Row {
  const { text, category, clue } = from;
  return { key: newKey(), text: text ?? '', category: category ?? '', clue: clue ?? '', cells: {} };
}

export const isBlank = (row: Row) => FIELDS.every((field) => !row[field].trim());

export const emptySheet = (language?: string): Sheet => ({
  settings: defaultSettings(language),
  rows: [newRow()],
  lines: [],
  columns: [],
});

/** A row that `earlier` had keeps its key, and so its field and the focus. */
export function sheetOf(pack: Schemas['PackContents'], earlier?: Sheet): Sheet {
  const keys = new Map(earlier?.rows.map(({ text, key }) => [text, key]));
  const { name, extra_keys, accents_count, language, phrases, left_out } = pack;
  return {
    settings: { name, extra_keys, accents_count, language },
    rows: (phrases ?? []).map((phrase, index) => ({
      ...newRow(phrase),
      key: keys.get(phrase.text) ?? newKey(),
      cells: Object.fromEntries(left_out.columns.map((c) => [c.column, c.cells[index] ?? ''])),
    })),
    lines: [...left_out.lines],
    columns: left_out.columns.map(({ column, header, reason }) => ({ column, header, reason })),
  };
}

export const phrasesOf = ({ rows }: Sheet) =>
  rows.map(({ text, category, clue }) => ({ text, category, clue }));

export const leftOutOf = ({ rows, lines, columns }: Sheet): Schemas['LeftOut'] => ({
  lines,
  columns: columns.map((each) => ({
    ...each,
    cells: rows.map(({ cells }) => cells[each.column] ?? ''),
  })),
});

/** Equal for two sheets that would be saved as the same pack. */
export function fingerprint(sheet: Sheet) {
  const filled = { ...sheet, rows: sheet.rows.filter((row) => !isBlank(row)) };
  return JSON.stringify([sheet.settings, phrasesOf(filled), leftOutOf(filled)]);
}

export function asLine({ text, category, clue, cells }: Row, reason: string): Line {
  const whole = [text, category, clue, ...Object.values(cells)].filter(Boolean).join(' | ');
  const cut = (text: string, length: number) => [...text].slice(0, length).join('');
  return {
    line: null,
    reason,
    content: cut(whole, 200),
    text: cut(text, 200),
    category: cut(category, 60) || null,
    clue: cut(clue, 200) || null,
  };
}

export function removeRow(sheet: Sheet, index: number) {
  const [row] = sheet.rows.splice(index, 1);
  if (row && !isBlank(row))
    sheet.lines.push(asLine(row, tc('it: a line of a list', 'You removed it.')));
}

export function restoreLine(sheet: Sheet, index: number) {
  sheet.rows.push(newRow(sheet.lines.splice(index, 1)[0]));
}

/** As more phrases, or in exchange for the categories or the clues. */
export function restoreColumn(sheet: Sheet, index: number, field: Field) {
  const { column } = sheet.columns[index]!;
  const cellOf = (row: Row) => row.cells[column] ?? '';
  if (field === 'text') {
    const present = new Set(['', ...sheet.rows.map(({ text }) => text)]);
    const texts = [...new Set(sheet.rows.map(cellOf))].filter((text) => !present.has(text));
    sheet.rows.push(...texts.map((text) => newRow({ text })));
  } else {
    for (const row of sheet.rows) [row[field], row.cells[column]] = [cellOf(row), row[field]];
  }
  const header = field === 'clue' ? t('Earlier clues') : t('Earlier categories');
  const earlier = { column, header, reason: t('You put another column in their place.') };
  sheet.columns.splice(index, 1, ...(field !== 'text' && sheet.rows.some(cellOf) ? [earlier] : []));
}
