"""Class lists. In these, a slash ends a line."""

import pytest

from lists.files import doubts, read_names
from parlour.errors import Refusal

CLASS = ["Ada Otter", "Bo Heron", "Cy Vole"]


def read_lines(lines, **options):
    return read_names(lines.replace("/", "\n"), **options)


def table(header, row):
    people = enumerate((name.split() for name in CLASS), 1)
    rows = [row.format(n=n, first=first, last=last) for n, (first, last) in people]
    return "/".join([header, *rows] if header else rows)


@pytest.mark.parametrize(
    "header",
    [
        "Surname;Forename",
        "Student Last Name;Student First Name",
        "Nom;Prénom",
        "Name;Vorname",
        "Apellidos;Nombre",
        "Cognome;Nome",
        "Sobrenome;Nome",
        "Achternaam;Voornaam",
        "Nazwisko;Imię",
        "Příjmení;Jméno",
        "Soyadı;Adı",
        "Фамилия;Имя",
        "Прізвище;Ім’я",
        "Επώνυμο;Όνομα",
    ],
)
def test_first_and_last_names_are_found_by_their_headers_in_any_known_language(header):
    reading = read_lines(table(f"Nr;{header};Parent name", "{n};{last};{first};Eve {last}"))
    assert (reading.names, reading.doubts, reading.warnings) == (CLASS, [], [])


@pytest.mark.parametrize(
    ("header", "row"),
    [
        ("Name", "{first} {last}"),
        ("Username,Name,First name", "u{last},{first} {last},{first}"),
        ("Nom de l'élève,Note", "{first} {last},1{n}"),
        ("Imię i nazwisko\tKlasa", "{first} {last}\t4a"),
        ("Roll No,Name of the Student,Father's Name", "{n},{first} {last},Al {last}"),
        ("", "{n}. {first} {last}"),
        ("", "{first}\t{last}\t{first}@example.org"),
        ("", "{n},{first},{last},F"),
        ("", "{first} {last} <{first}@example.org>"),
        ("", "{first} {last} (9000{n})"),
        ("", "90{n}07 {first} {last}"),
        ("", "{first} {last} 1{n}"),
        ("", "{first} {last} - 7B"),
    ],
)
def test_nothing_else_on_its_row_joins_a_name(header, row):
    reading = read_lines(table(header, row))
    assert (reading.names, reading.doubts) == (CLASS, [])


@pytest.mark.parametrize(
    ("lines", "names"),
    [
        ("Otter, Ada", ["Otter, Ada"]),
        (
            "Otter, Ada/Vole, Bo/Vole, Cy/Vole, Di",
            ["Otter, Ada", "Vole, Bo", "Vole, Cy", "Vole, Di"],
        ),
        ("Otter, Ada; Heron, Bo", ["Otter, Ada", "Heron, Bo"]),
        ("Ada, Bo, Cy and Di", ["Ada", "Bo", "Cy", "Di"]),
        ('Ada Otter <a@example.org>, "Heron, Bo" <b@example.org>', ["Ada Otter", "Heron, Bo"]),
        ("Team 1/Team 2/Team 3", ["Team 1", "Team 2", "Team 3"]),
        ("1. FC Otter/Heron/Stoat", ["1. FC Otter", "Heron", "Stoat"]),
        ("Nombre,Primer apellido,Segundo apellido/Ana,Ruiz,Sanz", ["Ana Ruiz Sanz"]),
        ("Voornaam,Tussenvoegsel,Achternaam/Jan,de,Vries/Eva,,Bos", ["Jan de Vries", "Eva Bos"]),
        ('[{"id": 1, "first_name": "Ada", "last_name": "Otter"}]', ["Ada Otter"]),
    ],
)
def test_names_are_cut_apart_and_joined_only_where_they_should_be(lines, names):
    assert read_lines(lines).names == names


@pytest.mark.parametrize(
    "lines",
    [
        "Class 4 Willow/Ada Otter/Bo Heron/Cy Vole/Total: 3",
        "Girls/Ada Otter//Boys/Bo Heron/Cy Vole",
        table("Last Name,First Name,Quiz/Date,,5 Jan/Points,,100", "{last},{first},9{n}"),
        table("Class:,4W/Teacher:,Mrs Lee//Name,Mark", "{first} {last},{n}") + "/Average,2",
        table("Etunimi,Sukunimi,Osoite", "{first},{last},{first}@example.org"),
    ],
)
def test_titles_totals_and_unknown_headers_are_no_pupils_and_are_doubts(lines):
    reading = read_lines(lines)
    assert (reading.names, set(doubts(reading).values())) == (CLASS, {False})


def test_two_pupils_of_one_name_both_stay_and_the_second_is_a_doubt():
    reading = read_lines("Ada/Bo/ADA")
    assert (reading.names, doubts(reading)) == (["Ada", "Bo", "ADA"], {"ADA": True})


def test_a_doubt_about_columns_is_settled_by_choosing_them():
    lines = table("", "Eve {last},{first} {last}")
    assert 'column 2 ("Ada Otter")' in read_lines(lines).doubts[0].reason
    reading = read_lines(lines, name_columns=["2"])
    assert (reading.names, reading.doubts) == (CLASS, [])


def test_addresses_alone_are_no_names():
    with pytest.raises(Refusal, match="holds no names"):
        read_lines("ada@example.org/bo@example.org")


@pytest.mark.parametrize(
    ("header", "row"), [("Goes by,Surname", "{first},{last}"), ("Llinatge;Nom", "{last};{first}")]
)
def test_the_other_half_of_a_name_under_an_unknown_header_is_taken_as_a_doubt(header, row):
    reading = read_lines(table(header, row))
    assert reading.names == CLASS
    assert "for a part of the names" in reading.doubts[0].reason


def test_two_chosen_columns_of_whole_names_are_two_lists():
    lines = "Bo Heron\tAda Otter/Cy Vole\tDi Wren/Ed Newt\tFay Crow"
    names = read_lines(lines, name_columns=["1", "2"]).names
    assert sorted(names) == [*CLASS, "Di Wren", "Ed Newt", "Fay Crow"]


@pytest.mark.parametrize("odd", ["Di Wren absent", "Red table"])
def test_a_name_that_ends_unlike_the_others_is_a_doubt(odd):
    reading = read_lines("/".join([*CLASS[:2], odd, CLASS[2]]))
    assert [doubt.text for doubt in reading.doubts] == [odd]
