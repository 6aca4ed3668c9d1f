"""What is particular to each script, as data. docs/rules.md says the same in words."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from string import ascii_uppercase


@dataclass(frozen=True)
class Alphabet:
    """The rules of one script. With the defaults, each letter and each sign is its own key."""

    name: str
    keys: str = ""
    """One keyboard, whatever the language, so that it tells nothing more about the phrase."""
    forms: Mapping[str, str] = field(default_factory=dict)
    """Other shapes of the same letter, which nothing tells apart."""
    under: Mapping[str, str] = field(default_factory=dict)
    """Letters that have no key of their own, and the key that uncovers each."""
    bare_keys: bool = False
    """Whether a key uncovers its letter with any accent, as Unicode takes the letter apart."""
    exact: bool = False
    """Whether letters that share a key make different words, even where accents do not count."""
    conjuncts: bool = False
    """Whether the letter after a virama is written in one with the letter before it."""
    order: str = ""
    """The alphabet with its rarer letters, to place extra keys that are no accented letter."""
    vowels: str = ""
    """The keys that are bought in the show."""
    commonest: str = ""
    """Five consonants and any vowel, which the show's bonus round gives."""


def pairs(letters: str, others: str) -> dict[str, str]:
    return dict(zip(letters, others, strict=True))


# anyascii gives each letter's plain spelling.
LATIN = Alphabet("LATIN", ascii_uppercase, vowels="AEIOU", commonest="RSTLNE")
HANGUL = Alphabet(
    "HANGUL",
    # The keys of a Korean typewriter. A syllable takes from two to five of them.
    "ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎㅏㅐㅑㅒㅓㅔㅕㅖㅗㅛㅜㅠㅡㅣ",
    under={
        **{"ㅘ": "ㅗㅏ", "ㅙ": "ㅗㅐ", "ㅚ": "ㅗㅣ", "ㅝ": "ㅜㅓ", "ㅞ": "ㅜㅔ", "ㅟ": "ㅜㅣ"},
        **{"ㅢ": "ㅡㅣ", "ㄳ": "ㄱㅅ", "ㄵ": "ㄴㅈ", "ㄶ": "ㄴㅎ", "ㄺ": "ㄹㄱ", "ㄻ": "ㄹㅁ"},
        **{"ㄼ": "ㄹㅂ", "ㄽ": "ㄹㅅ", "ㄾ": "ㄹㅌ", "ㄿ": "ㄹㅍ", "ㅀ": "ㄹㅎ", "ㅄ": "ㅂㅅ"},
    },
    exact=True,
    vowels="ㅏㅐㅑㅒㅓㅔㅕㅖㅗㅛㅜㅠㅡㅣ",
    commonest="ㅇㄴㄱㄹㅅㅏ",
)
KANA = Alphabet(
    "KANA",
    "あいうえおかきくけこさしすせそたちつてとなにぬねのはひふへほまみむめもやゆよらりるれろわをんー",
    # Unicode has the katakana in the order of the hiragana, 0x60 further on.
    forms={chr(code + 0x60): chr(code) for code in range(ord("ぁ"), ord("ゖ") + 1)},
    under=pairs("ぁぃぅぇぉゕゖっゃゅょゎ", "あいうえおかけつやゆよわ"),
    bare_keys=True,
    exact=True,
    commonest="いんうかし",
)

# By the first word of a letter's name in Unicode. A mixed phrase gets its keyboards in this order.
ALPHABETS = {
    "LATIN": LATIN,
    "GREEK": Alphabet(
        "GREEK", "ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ", bare_keys=True, vowels="ΑΕΗΙΟΥΩ", commonest="ΤΣΝΡΚΑ"
    ),
    "CYRILLIC": Alphabet(
        "CYRILLIC",
        "АБВГҐДЕЄЖЗИІЇЙКЛМНОПРСТУЎФХЦЧШЩЪЫЬЭЮЯ",
        under=pairs("ЁЀЍ", "ЕЕИ"),
        order="АӘБВГҐҒДЂЃЕЁЄЖЗЅИІЇЙЈКҚЛЉМНЊҢОӨПРСТЋЌУЎҰҮФХҺЦЧЏШЩЪЫЬЭЮЯ",
        vowels="АӘЕЁЄИІЇОӨУҰҮЫЭЮЯ",
        commonest="НТСРВО",
    ),
    "HEBREW": Alphabet(
        "HEBREW", "אבגדהוזחטיכלמנסעפצקרשת", forms=pairs("ךםןףץ", "כמנפצ"), commonest="יוהמל"
    ),
    "ARABIC": Alphabet(
        "ARABIC",
        "ابپتثجچحخدذرزژسشصضطظعغفقكگلمنهويء",
        forms=pairs("کی", "كي"),  # as a Persian keyboard types them
        under=pairs("ٱىةە", "ايهه"),
        bare_keys=True,
        order="ابپتٹثجچحخدڈذرڑزژسشصضطظعغفقكگلمنںهہھويےء",
        commonest="اليمو",
    ),
    "DEVANAGARI": Alphabet(
        "DEVANAGARI",
        "अआइईउऊऋएऐओऔऑकखगघङचछजझञटठडढणतथदधनपफबभमयरलळवशषसह" + "ंँः़्",
        under=pairs("ािीुूृेैोौॉ", "आइईउऊऋएऐओऔऑ"),
        bare_keys=True,
        exact=True,
        conjuncts=True,
        vowels="अआइईउऊऋएऐओऔऑ",
        commonest="करहनसआ",
    ),
    "THAI": Alphabet(
        "THAI",
        "กขฃคฅฆงจฉชซฌญฎฏฐฑฒณดตถทธนบปผฝพฟภมยรฤลวศษสหฬอฮ" + "ะัาำิีึืุูเแโใไ็่้๊๋์ฯ",
        vowels="ะัาำิีึืุูเแโใไ",
        commonest="นรกองา",
    ),
    "HANGUL": HANGUL,
    "HIRAGANA": KANA,
    "KATAKANA": KANA,
    "KATAKANA-HIRAGANA": KANA,
    **{
        name: Alphabet(name, conjuncts=True)
        for name in ("BENGALI", "GUJARATI", "ORIYA", "TELUGU", "KANNADA", "MALAYALAM", "KHMER")
    },
}

# A mark whose name begins so is an accent or an optional vowel point: it comes with its letter.
# Any other mark is a sign, such as a vowel of Hindi or Thai, and is found as a letter is.
POINTS = frozenset({"COMBINING", "HEBREW", "ARABIC", "SYRIAC", "VARIATION"})
# Unicode files these elsewhere: kana's long vowel is a letter, and Thai and Lao "am" are signs.
LONG_VOWEL = "ー"
SIGNS_FILED_AS_LETTERS = "ำຳ"
# An alphabet that has Å keeps these after Z.
NORDIC = "ÅÄÖÆØ"
