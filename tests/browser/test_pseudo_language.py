"""Every page in a made-up language, which is English in odd letters and a third longer.

It stands in for Russian, whose names, phrases and dates have no Latin letters. So a word in plain
letters has escaped translation.
"""

import re
from functools import reduce
from string import ascii_letters

import pytest

from browser.tour import tour
from parlour.kit import i18n
from support.catalogues import APP, SERVER, messages, template_of

ODD = str.maketrans(ascii_letters, "áƀçďéƒğĥíĵķĺɱñóþǫŕšţúṽŵẋýžÁƁÇĎÉƑĞĤÍĴĶĹṀÑÓÞǪŔŠŢÚṼŴẊÝŽ")
NAMES = ["Выдра", "Цапля", "Барсук", "Сова", "Ёжики"]
WORDS = ["Доброе утро", "Чайник", "Белый медведь", "Радуга"]

ENGLISH_LEFT = """() => {
    const texts = [document.title];
    for (const each of document.body.querySelectorAll('*')) {
        if (each.closest('[translate=no], code, noscript, option[lang], [lang=en]')) continue;
        for (const name of ['aria-label', 'title', 'placeholder', 'alt'])
            texts.push(each.getAttribute(name));
        texts.push(...[...each.childNodes].filter((n) => n.nodeType === 3).map((n) => n.data));
    }
    const ours = /Parlour|API|CSV|Excel|QWERTY|\\S*127\\.0\\.\\S*|\\b[679CDFHJKMNPRTWX]{3,}\\b/g;
    return texts.filter((text) => /[A-Za-z]{3}/.test(text?.replace(ours, '') ?? ''));
}"""

CUT_OFF = """() => {
    const cut = [], walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    if (document.documentElement.scrollWidth > innerWidth) cut.push('The page scrolls sideways.');
    while (walker.nextNode()) {
        const node = walker.currentNode, range = document.createRange();
        if (!/\\p{L}{2}/u.test(node.data)) continue;
        if (node.parentElement.closest('.visually-hidden, svg, option')) continue;
        range.selectNode(node);
        const text = range.getBoundingClientRect();
        const line = parseFloat(getComputedStyle(node.parentElement).fontSize) / 2;
        for (let box = node.parentElement; box && text.width; box = box.parentElement) {
            const { overflowX, overflowY } = getComputedStyle(box);
            if ([overflowX, overflowY].includes('auto')) break;
            if (overflowX === 'visible' && !box.matches('.button')) continue;
            const { left, right, top, bottom } = box.getBoundingClientRect();
            if (text.left < left - 1 || text.right > right + 1) cut.push(node.data);
            else if (text.top < top - line || text.bottom > bottom + line) cut.push(node.data);
        }
    }
    return cut;
}"""


def pseudo(text):
    def stretch(word):
        return (word[0] + "e" * (len(word[0]) // 3)).translate(ODD)

    pieces = re.split(f"({messages.MARKS.pattern})", text)
    return "".join(p if n % 2 else re.sub("[A-Za-z]+", stretch, p) for n, p in enumerate(pieces))


def key_of(message):
    """As the app's key.ts has it."""
    text = (f"{message.context}\4" if message.context else "") + messages.forms_of(message.id)[0]
    number, key = reduce(lambda total, c: (total * 31 + ord(c)) % 2**32, text, 7), ""
    while number:
        number, digit = divmod(number, 36)
        key = "0123456789abcdefghijklmnopqrstuvwxyz"[digit] + key
    return key


def test_no_page_has_english_left_or_anything_cut_off(new_app, new_page, console, monkeypatch):
    english = [messages.forms_of(each.id) for each in template_of(SERVER) if each.id]
    server = {forms[0]: [pseudo(forms[-1])] for forms in english}
    monkeypatch.setattr(
        i18n, "_catalogue", lambda tag: (server if tag == "ru" else {}, lambda _: 0)
    )
    app = {key_of(each): each for each in template_of(APP) if each.id}

    def replace_catalogue(route):
        """With the keys that the build gave this part, so that one in the wrong part is missed."""
        texts = {key: pseudo(messages.forms_of(app[key].id)[-1]) for key in route.fetch().json()}
        route.fulfill(
            json={k: {"other": t} if app[k].pluralizable else t for k, t in texts.items()}
        )

    def open_page(*arguments, **options):
        page = new_page(*arguments, **options)
        page.route("**/assets/ru-*.json", replace_catalogue)
        return page

    console.allow_status(404)
    faults = {
        f"{name}: {kind}": found
        for name, page in tour(new_app(), open_page, "ru", NAMES, WORDS)
        for kind, check in (("English", ENGLISH_LEFT), ("cut off", CUT_OFF))
        if (found := page.evaluate(check))
    }
    assert not faults, "\n".join(f"{place}: {texts}" for place, texts in faults.items())


@pytest.mark.parametrize("language", ["de", "ru"])
def test_the_longest_real_labels_fit(new_app, new_page, console, language):
    console.allow_status(404)
    pages = tour(new_app(), new_page, language, NAMES, WORDS)
    assert {name: cut for name, page in pages if (cut := page.evaluate(CUT_OFF))} == {}
