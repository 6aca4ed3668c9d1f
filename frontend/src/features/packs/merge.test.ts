import { expect, test } from 'vitest';
import { merge } from './merge';
import { emptySheet, newRow, removeRow, restoreColumn, restoreLine, type Sheet } from './sheet';

const base: Sheet = { ...emptySheet(), rows: ['cat', 'dog'].map((text) => newRow({ text })) };

function changed(change: (sheet: Sheet) => unknown) {
  const sheet = structuredClone(base);
  change(sheet);
  return sheet;
}
const texts = ({ rows }: Sheet) => rows.map(({ text, clue }) => [text, clue].join(' ').trim());
const leftOut = ({ lines }: Sheet) => lines.map(({ content }) => content);

test('changes to different rows and settings are all kept', () => {
  const mine = changed(({ rows }) => rows.push(newRow({ text: 'pig' })));
  const theirs = changed(({ rows }) => (rows[0]!.text = 'kitten'));
  theirs.settings.name = 'Pets';
  const merged = merge(base, mine, theirs);
  expect([texts(merged), merged.settings.name]).toEqual([['kitten', 'dog', 'pig'], 'Pets']);
});

test('where both changed one clue, mine stands and theirs is kept among what was left out', () => {
  const [mine, theirs] = ['Wags', 'Woof'].map((clue) => changed((s) => (s.rows[1]!.clue = clue)));
  const merged = merge(base, mine!, theirs!);
  expect([texts(merged), leftOut(merged)]).toEqual([['cat', 'dog Wags'], ['dog | Woof']]);
});

test('a row that I removed and they changed is not lost', () => {
  const mine = changed((sheet) => removeRow(sheet, 0));
  const theirs = changed(({ rows }) => (rows[0]!.clue = 'Purrs'));
  const merged = merge(base, mine, theirs);
  expect([texts(merged), leftOut(merged)]).toEqual([['dog'], ['cat', 'cat | Purrs']]);
});

test('a row that both added is there once', () => {
  const add = () => changed(({ rows }) => rows.push(newRow({ text: 'pig' })));
  expect(texts(merge(base, add(), add()))).toEqual(['cat', 'dog', 'pig']);
});

test('a removed row can be restored, and a column that replaces the clues keeps them', () => {
  const sheet = changed(({ rows, columns }) => {
    Object.assign(rows[1]!, { clue: 'Barks', cells: { 3: 'Woof' } });
    columns.push({ column: 3, header: 'notes', reason: '' });
  });
  removeRow(sheet, 0);
  restoreLine(sheet, 0);
  restoreColumn(sheet, 0, 'clue');
  expect(texts(sheet)).toEqual(['dog Woof', 'cat']);
  expect([sheet.columns[0]!.header, sheet.rows[0]!.cells[3]]).toEqual(['Earlier clues', 'Barks']);
});
