"""The words that headers and headings are made of. The lists are model-written."""

import re

from anyascii import anyascii


def normalise(name: str) -> str:
    """A header without its case, accents, spaces and punctuation."""
    return re.sub(r"[^a-z0-9]", "", anyascii(name[:100]).lower())


# "answer" and "group" name the phrases and the categories only where no other header does.
HEADERS = {
    "phrase": """phrase phrases word words spelling spellings spelling-word spelling-words
        word/phrase word-or-phrase phrase-text vocabulary mot mots palabra palabras frase frases
        Wort Wörter Begriff parola parole palavra palavras woord woorden słowo słowa fraza slovo
        kelime слово слова фраза фразы λέξη λέξεις φράση""",
    "answer": "text texte texto term answer puzzle secret expression solution front",
    "category": """category categories category-name topic theme catégorie thème categoría tema
        Kategorie Thema kategoria kategori категория категорія тема κατηγορία θέμα""",
    "group": "group subject type",
    "clue": """clue clues hint hints definition definitions meaning question back pista pistas
        definición significado indice Hinweis Tipp Bedeutung indizio definizione dica definição
        aanwijzing podpowiedź definicja ipucu подсказка определение підказка ορισμός""",
    "first": """first firstname fname forename forenames givenname christianname prénom prénoms
        nombres primernombre Vorname Vornamen Rufname primeironome nomepróprio voornaam roepnaam
        imię imiona jméno křestníjméno ad adı имя ім'я όνομα""",
    "particle": "tussenvoegsel tussenvoegsels voorvoegsel",
    "last": """last lastname lname surname familyname nomdefamille apellido apellidos apellido1
        apellido2 primerapellido segundoapellido apellidopaterno apellidomaterno Nachname
        Familienname cognome sobrenome apelido últimonome achternaam nazwisko příjmení soyad
        soyadı soyisim фамилия прізвище επώνυμο επίθετο""",
    "name": """name names fullname displayname nom noms nomcomplet nombre nombrecompleto Namen
        vollständigername nome nomi nomes nomecompleto nominativo naam namen volledigenaam isim
        ФИО ПІБ ονοματεπώνυμο""",
    "pupil": """student students pupil pupils child learner participant player élève élèves
        étudiant alumno alumna alumno/a alumnos estudiante Schüler Schüler/in Schülers alunno
        studente aluno estudante leerling uczeń ucznia žák žáka öğrenci ученик ученика учень учня
        μαθητής μαθητή""",
    "other": """id no nr number email e-mail-address username class grade level notes example
        description translation english spanish french german italian español français Deutsch
        Englisch anglais inglés""",
}
ROLES = {normalise(word): role for role, words in HEADERS.items() for word in words.split()}


def _any_of(*roles: str) -> str:
    return "|".join(word for word, role in ROLES.items() if role in roles)


# As in "Student first name" and "Nom de l'élève".
OF_PUPIL = re.compile(
    rf"^(?:{_any_of('pupil')})?s?(?:legal)?(?=...)|(?:of|ofthe|del|des|do|dell)?(?:{_any_of('pupil')})$"
)
NAME_PART = _any_of("first", "last", "name")
BOTH_NAMES = re.compile(f"({NAME_PART})(and|et|y|und|e|en|i|a|ve|ta|kai)?({NAME_PART})")

HEADING_WORDS = frozenset(
    """list lists word words spelling spellings vocabulary vocab homework worksheet week weeks
    year grade term unit lesson chapter level stage set group part page section class test quiz
    name names date teacher school bonus challenge total average points possible student students
    pupils boys girls register liste mots semaine leçon unité classe dictée nom lista palabras
    semana unidad lección clase curso nombre fecha vocabulario wortliste wörter lernwörter vokabeln
    woche lektion klasse datum parole settimana lezione palavras turma woorden les klas groep słowa
    tydzień lekcja klasa slova týden třída kelimeler hafta ünite sınıf список слова неделя урок
    класс тиждень клас λέξεις εβδομάδα μάθημα τάξη""".split()  # noqa: SIM905
)


def role_of(header: str) -> str | None:
    """A key of `HEADERS`."""
    key = normalise(re.sub(r"\(.*", "", header[:100]))
    if role := ROLES.get(key):
        return role
    key = OF_PUPIL.sub("", key)
    return ROLES.get(key) or ("name" if BOTH_NAMES.fullmatch(key) else None)
