import { t } from '$lib/i18n';
import { asLine, FIELDS, isBlank, type Row, type Sheet } from './sheet';

const same = (a: Row, b: Row) => FIELDS.every((field) => a[field] === b[field]);

/** Their items, less those that I took away, and with those that I added. */
function mergeLists<Item>(base: Item[], mine: Item[], theirs: Item[]) {
  const among = (items: Item[]) => {
    const all = new Set(items.map((item) => JSON.stringify(item)));
    return (item: Item) => all.has(JSON.stringify(item));
  };
  const [inBase, inMine, inTheirs] = [among(base), among(mine), among(theirs)];
  return [
    ...theirs.filter((item) => inMine(item) || !inBase(item)),
    ...mine.filter((item) => !inBase(item) && !inTheirs(item)),
  ];
}

/** Puts into `theirs` each field that is no longer as it was in `base`. */
function carryOver<Fields extends object>(base: Fields, mine: Fields, theirs: Fields) {
  for (const field of Object.keys(mine) as (keyof Fields)[])
    if (mine[field] !== base[field]) theirs[field] = mine[field];
}

/**
 * What I changed since `base`, on top of what has been saved since. A row is known by its phrase.
 * Where we both changed one, both versions stay: in the list, or among what was left out.
 */
export function merge(base: Sheet, mine: Sheet, saved: Sheet): Sheet {
  const { settings, rows } = structuredClone(saved);
  const lines = mergeLists(base.lines, mine.lines, saved.lines);
  const columns = mergeLists(base.columns, mine.columns, saved.columns);
  carryOver(base.settings, mine.settings, settings);

  const theirs = new Map(rows.map((row) => [row.text, row]));
  const unplaced = new Map(mine.rows.map((row) => [row.key, row]));
  const removed = new Set<Row>();
  for (const old of base.rows) {
    const [own, other] = [unplaced.get(old.key), theirs.get(old.text)];
    if (other || (own && same(own, old))) unplaced.delete(old.key);
    if (!other) continue;
    const clashes = FIELDS.some(
      (f) => other[f] !== old[f] && (!own || (own[f] !== old[f] && own[f] !== other[f])),
    );
    if (clashes) lines.push(asLine(other, t('It was saved elsewhere, and you changed it too.')));
    if (own) {
      carryOver(old.cells, own.cells, other.cells);
      carryOver(old, { ...own, cells: old.cells }, other);
    } else removed.add(other);
  }
  const added = [...unplaced.values()].filter((row) => {
    const twin = theirs.get(row.text);
    return !isBlank(row) && !(twin && !removed.has(twin) && same(twin, row));
  });
  return { settings, rows: [...rows.filter((row) => !removed.has(row)), ...added], lines, columns };
}
