"""A browser that translates the page must leave the pieces of the games alone."""

import re

from playwright.sync_api import expect

from browser.boards import button, game_over, open_new_game, tap

TRANSLATABLE = """() => {
    const texts = [], walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
        const { parentElement, data } = walker.currentNode;
        if (parentElement.translate && data.trim()) texts.push(data.trim());
    }
    return texts;
}"""


def translatable(page) -> list[str]:
    """The texts that a browser would send to be translated."""
    return page.evaluate(TRANSLATABLE)


def letters_in(texts):
    return [text for text in texts if re.fullmatch("[A-Za-z]", text)]


def test_tiles_keys_and_the_secret_are_not_translated_but_the_words_around_them_are(page):
    open_new_game(page, "wheel", "az", secret="Cat")
    expect(button(page, "A, found")).to_be_visible()
    assert letters_in(translatable(page)) == []
    assert {"missed", "Give up"} <= set(translatable(page))

    page.get_by_label("A letter, or the whole phrase").fill("bat")
    tap(page, "Guess")
    assert "bat" not in translatable(page)
    tap(page, "Risk it")
    expect(game_over(page, "The house wins")).to_be_visible()
    assert not {"bat", "Cat"} & set(translatable(page))
    tap(page, "Share")
    expect(page.locator("textarea")).to_have_js_property("translate", False)


def test_the_letter_that_the_computer_asks_for_is_not_translated(page):
    open_new_game(page, "wheel", mode="nightmare", template="___")
    expect(page.get_by_role("button", name="There is no")).to_be_visible()
    assert letters_in(translatable(page)) == []
    assert "There is no" in translatable(page)


def test_numbers_and_pegs_are_not_translated(page):
    open_new_game(page, "number", [50], secret=68)
    assert not {"50", "51", "100", "7"} & set(translatable(page))
    assert {"too low", "to"} <= set(translatable(page))

    open_new_game(page, "mastermind", ["rrgg"], secret="rgby")
    pegs = page.locator("[data-initial]")
    assert set(pegs.evaluate_all("pegs => pegs.map((peg) => peg.translate)")) == {False}
