"""Finding a table's header row, and knowing what its cells call the columns."""

import re

from anyascii import anyascii

from parlour.lists.model import MAX_COLUMNS, SAMPLE_ROWS, ColumnChoice, Row

# A title, a class, a date and the like may stand above the header.
MAX_TITLE_ROWS = 20
COLUMN_NUMBER = re.compile(r"[0-9]{1,6}")
NUMBER = re.compile(r"[0-9][0-9.,:/ -]*")


def normalise(name: str) -> str:
    """A header without its case, accents, spaces and punctuation."""
    return re.sub(r"[^a-z0-9]", "", anyascii(name[:100]).lower())


def _names(words: str) -> frozenset[str]:
    return frozenset(map(normalise, words.split()))


PHRASE_NAMES = _names("""
    phrase phrases word words spelling spellings spelling-word spelling-words word/phrase
    word-or-phrase phrase-text vocabulary mot mots palabra palabras frase frases Wort Wörter
    Begriff parola parole palavra palavras woord woorden słowo słowa fraza slovo kelime
    слово слова фраза фразы λέξη λέξεις φράση
""")
# These name the phrases only where no column has one of the names above.
LESSER_PHRASE_NAMES = _names("text texte texto term answer puzzle secret expression solution")
CATEGORY_NAMES = _names("""
    category categories category-name topic theme catégorie thème categoría tema Kategorie Thema
    kategoria kategori категория категорія тема κατηγορία θέμα
""")
LESSER_CATEGORY_NAMES = _names("group subject type")
CLUE_NAMES = _names("""
    clue clues hint hints definition definitions meaning question pista pistas definición
    significado indice Hinweis Tipp Bedeutung indizio definizione dica definição aanwijzing
    podpowiedź definicja ipucu подсказка определение підказка ορισμός
""")


def columns_named(header: Row, *name_sets: frozenset[str]) -> list[int]:
    """The columns named from the first of the sets that names any."""
    for names in name_sets:
        if found := [i for i, cell in enumerate(header.cells) if normalise(cell) in names]:
            return found
    return []


def columns_called(header: Row, name: str) -> list[int]:
    """The columns that a caller's name fits: to the letter if any does, or else loosely."""
    exact = [i for i, cell in enumerate(header.cells) if cell == name]
    return exact or columns_named(header, frozenset({normalise(name)} - {""}))


def find_header(rows: list[Row], choice: ColumnChoice) -> Row | None:
    """The header among the first rows, if there is one."""
    names = _header_names(choice)
    top = rows[: MAX_TITLE_ROWS + 1]
    if names and (fits := [row for row in top if all(columns_called(row, n) for n in names)]):
        return max(fits, key=lambda row: row.filled)
    for row in top:
        if names_phrases(row) and columns_named(row, CATEGORY_NAMES):
            return row
    for position, row in enumerate(top):
        above, below = rows[:position], rows[position + 1 : SAMPLE_ROWS]
        if row.filled > 1 and _heads_table(row, above, below):
            return row
    if sum(row.filled > 1 for row in top) * 2 <= len(top):
        return _list_header(top)
    return top[0] if top[0].filled == 1 and _is_padded_header(top[0]) else None


def names_phrases(row: Row) -> bool:
    return bool(columns_named(row, PHRASE_NAMES, LESSER_PHRASE_NAMES))


def is_header_in_one_cell(row: Row) -> bool:
    """A spreadsheet that expects semicolons puts each line of a CSV file into its first column."""
    cut = Row(row.line, re.split(r"[,;|\t]", "".join(row.cells), maxsplit=MAX_COLUMNS))
    return (
        row.filled == 1
        and names_phrases(cut)
        and bool(columns_named(cut, CATEGORY_NAMES, CLUE_NAMES))
    )


def is_certain(header: Row, body: list[Row], choice: ColumnChoice) -> bool:
    if any(columns_called(header, name) for name in _header_names(choice)):
        return True
    if header.filled == 1:
        # Above "phone" and "photo" it may be one more word.
        single_words = all("".join(row.cells).isalpha() for row in body[:SAMPLE_ROWS])
        return normalise("".join(header.cells)) == "phrase" and not single_words
    if columns_named(header, PHRASE_NAMES, CATEGORY_NAMES):
        return True
    return names_phrases(header) and bool(columns_named(header, CLUE_NAMES, LESSER_CATEGORY_NAMES))


def _header_names(choice: ColumnChoice) -> list[str]:
    return [name for name in choice if name and not COLUMN_NUMBER.fullmatch(name)]


def _is_padded_header(row: Row) -> bool:
    """Whether a lone "phrase" heads a table whose other columns have no names."""
    return len(row.cells) > 1 and normalise("".join(row.cells)) in ("phrase", "word")


def _heads_table(row: Row, above: list[Row], below: list[Row]) -> bool:
    """A spelling list may well hold "word", so a header must also stand apart from the rest."""
    # What is above is a title if it is narrower, or if a blank row ends it.
    set_apart = bool(above) and len(above) < len(below) and above[-1].line < row.line - 1
    if any(other.filled >= row.filled for other in above) and not set_apart:
        return False
    below = [other for other in below if other.cells != row.cells]
    columns = {i: [other.cell(i) for other in below] for i, cell in enumerate(row.cells) if cell}
    if any(_counts_beneath(row.cells[i], cells) for i, cells in columns.items()):
        return True
    if any(NUMBER.fullmatch(cell) for cell in row.cells):
        return False
    phrases = columns_named(row, PHRASE_NAMES, LESSER_PHRASE_NAMES)
    if not phrases and not columns_named(row, CATEGORY_NAMES, CLUE_NAMES):
        return False
    # "Phrase" and "Words" are categories too, and a category comes again, or among others that do.
    for i, cells in columns.items():
        comes_again = row.cells[i] in cells
        if i in phrases:
            repeats = sum(map(bool, cells)) - len(set(cells) - {""}) + comes_again
            comes_again = 3 * repeats >= len(cells) > 1
        if comes_again:
            return False
    return True


def _counts_beneath(name: str, cells: list[str]) -> bool:
    """In any language, a word above a column of numbers is a header."""
    return len(cells) > 1 and not any(map(str.isdigit, name)) and all(map(NUMBER.fullmatch, cells))


def _list_header(rows: list[Row]) -> Row | None:
    """The header of a single column: its first line, or the first after a title and a blank."""
    for position, row in enumerate(rows[:4]):
        if row.filled != 1 or not columns_named(row, PHRASE_NAMES, frozenset({"text"})):
            continue
        if position == 0:
            return row
        after_blank = rows[position - 1].line < row.line - 1
        if after_blank and any(other.line == row.line + 1 for other in rows):
            return row
    return None
