/** What a list's author has settled about it, as the fields that the server takes. */
import type { Schemas } from '$lib/api/client';

export type Preview = Schemas['ListPreview'];
export type Line = Schemas['PreviewLine'];
export type Role = Schemas['PreviewColumn']['role'];
export type Kind = 'phrases' | 'names';

export interface Choices {
  phrase_column?: string;
  category_column?: string;
  clue_column?: string;
  name_columns?: string;
  split_lines?: boolean;
  sheet?: string;
  encoding?: string;
  play?: string[];
  leave_out?: string[];
}

type Table = Pick<Preview, 'columns' | 'main_columns' | 'columns_in_doubt'>;

export const wordColumns = ({ columns }: Table) =>
  columns.filter(({ has_words }) => has_words).map(({ column }) => column);

const withRole = ({ columns }: Table, wanted: Role) =>
  columns.find(({ role }) => role === wanted)?.column ?? 0;

/** Every role is sent, so that the server guesses none afresh. 0 is no column. */
function fields(kind: Kind, main: number[], category = 0, clue = 0): Choices {
  if (kind === 'names') return { name_columns: main.join() };
  return { phrase_column: main.join(), category_column: `${category}`, clue_column: `${clue}` };
}

/** A column that takes the only phrases' place, or another's role, gives it its own in return. */
export function giveRole(kind: Kind, table: Table, column: number, role: Role): Choices {
  const sides = wordColumns(table);
  const other = sides.length === 2 ? sides.find((side) => side !== column) : undefined;
  let { main_columns: main } = table;
  const held = { category: withRole(table, 'category'), clue: withRole(table, 'clue') };
  const before = table.columns.find((each) => each.column === column)!.role;
  const hadLabel = before === 'category' || before === 'clue';
  if (hadLabel) held[before] = 0;

  if (role !== 'main') {
    main = main.filter((each) => each !== column);
    if (!main.length) main = [other ?? sides.find((side) => side !== column) ?? column];
    for (const label of ['category', 'clue'] as const) if (held[label] === main[0]) held[label] = 0;
    if (role !== 'none' && main[0] !== column) held[role] = column;
  } else if (kind === 'phrases' && (table.columns_in_doubt || hadLabel || other)) {
    if (hadLabel && main.length === 1) held[before] = main[0]!;
    else if (other && table.columns_in_doubt) held.clue = other;
    main = [column];
  } else if (!main.includes(column)) main = [...main, column];
  return fields(kind, main, held.category, held.clue);
}

export function swapSides(kind: Kind, table: Table): Choices {
  if (kind === 'names') return fields(kind, [...table.main_columns].reverse());
  const other = wordColumns(table).find((column) => !table.main_columns.includes(column))!;
  return giveRole(kind, table, other, 'main');
}

export const playEveryColumn = (table: Table) => fields('phrases', wordColumns(table));

export function playLine({ play = [], leave_out = [] }: Choices, text: string, played: boolean) {
  const only = (texts: string[], wanted: boolean) => [
    ...texts.filter((each) => each !== text),
    ...(wanted ? [text] : []),
  ];
  return { play: only(play, played), leave_out: only(leave_out, !played) };
}
