"""The app in other languages than English. Buttons are found by their catalogue's words."""

import gzip
import re

import pytest
from playwright.sync_api import expect

from browser.boards import post
from browser.checks import DESKTOP, SMALL_PHONE, assert_accessible
from browser.pages import PASSWORD, new_name
from parlour.features.shows import moves, pacing
from support.api import ApiUser
from support.catalogues import APP, words_in
from support.groups import Group
from support.shows import Wheel

WEIGHT_LIMIT = 70_000


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


@pytest.mark.parametrize("language", APP.languages())
def test_a_first_visit_is_in_the_browsers_language_and_fetches_little_of_it(new_page, language):
    page, responses = new_page(locale=language), []
    page.add_init_script("""
        window.seen = '';
        new MutationObserver(() => (seen += document.body?.innerText))
            .observe(document, { childList: true, subtree: true });
    """)
    page.on("response", lambda response: responses.append(response))
    page.goto("/")
    expect(page.get_by_role("link", name=words_in(language)("Play together"))).to_be_visible()
    page.wait_for_load_state("networkidle")
    assert not re.search("Play together|Log in|The number game", page.evaluate("seen"))

    code = [each for each in responses if re.search(r"\.(js|css|json)$", each.url)]
    weight = sum(len(gzip.compress(response.body())) for response in code)
    print(f"{language}: {weight:,} bytes")
    assert weight <= WEIGHT_LIMIT
    assert re.findall(r"/(\w+-\w+)-\w+\.json", str([each.url for each in code])) == [
        f"{language}-start"
    ]


def test_the_switcher_names_each_language_in_itself_and_the_choice_is_remembered(new_page):
    page = new_page(locale="pt-PT")
    page.goto("/rules")
    switcher = page.get_by_role("combobox", name=words_in("pt")("Language"))
    expect(switcher.locator("option")).to_contain_text(["English", "العربية", "Deutsch", "한국어"])
    switcher.select_option("de")
    expect(page.locator("html")).to_have_attribute("lang", "de")
    page.goto("/")
    expect(page.get_by_role("link", name=words_in("de")("Play together"))).to_be_visible()


def test_the_phrases_can_be_in_another_language_than_the_page(page):
    page.goto("/")
    press(page, "Levels & mode")
    page.get_by_label("Language of the phrases").select_option("Español")
    press(page, "Done")
    page.get_by_role("button", name="Wheel of Fortune Normal").click()
    expect(page.get_by_role("button", name="Ñ", exact=True)).to_be_visible()
    expect(page.get_by_role("button", name="Give up")).to_be_visible()


def test_homework_goes_from_card_to_markbook_in_spanish(new_page, server):
    """The pupil's tablet is set to English, and the class's language wins."""
    say, teacher, pupil = words_in("es"), new_page(DESKTOP, locale="es-ES"), new_page()
    teacher.goto("/groups")
    token = post(teacher, "/auth/signup", username=new_name(), password=PASSWORD)["token"]
    teacher.reload()
    teacher.get_by_label(say("Name of the class")).fill("3.º B")
    teacher.get_by_label(say("Their names")).fill("Nutria\nGarza")
    press(teacher, say("Make the class"))
    teacher.get_by_role("link", name=say("Print the cards")).click()
    code = teacher.get_by_role("list", name=say("Cards")).locator("code").first.inner_text()
    teacher.go_back()
    teacher.get_by_role("link", name=say("Set homework")).click()
    teacher.get_by_label(say("Your words")).fill("niño\nárbol")
    press(teacher, say("Set it for the class"))
    expect(teacher).to_have_url(re.compile("/manage"))

    pupil.goto(f"/join/{code.replace(' ', '')}")
    expect(pupil.get_by_role("heading", level=1)).to_have_text(say("Hello, {name}", name="Nutria"))
    pupil.get_by_role("button", name=say("Start", "button: start playing")).click()
    for key in "NIÑO":
        press(pupil, key)
    press(pupil, say("Next round"))
    for key in "ARBOL":
        press(pupil, key)
    expect(pupil.get_by_role("link", name=say("See how you did"))).to_be_visible()

    (group,) = ApiUser(server.url, token).all_of("/groups")
    teacher.goto(f"/groups/{group['id']}")
    expect(teacher.get_by_role("row").filter(has_text="Nutria")).to_contain_text("100")


def test_cards_are_in_the_classs_language_whatever_the_teachers_is(page, server):
    page.goto("/rules")
    token = post(page, "/auth/signup", username=new_name(), password=PASSWORD)["token"]
    year = Group(ApiUser(server.url, token), "Loutre", language="fr")
    page.goto(f"/groups/{year.id}/cards")
    expect(page.get_by_role("list", name="Cards").locator("[lang=fr]")).to_contain_text("Loutre")


def test_a_show_is_played_in_arabic(new_app, new_page, monkeypatch):
    for name, seconds in {"SPIN": 0.3, "SOLVE": 0.3, "TILES": (0, 0, 0)}.items():
        monkeypatch.setattr(pacing, name, seconds)
    monkeypatch.setattr(moves, "RANDOM", Wheel())
    say, url = words_in("ar"), new_app().url
    tv, phone = (new_page(size, url, locale="ar-EG") for size in (DESKTOP, SMALL_PHONE))
    tv.goto("shows/alone")
    tv.get_by_role("link", name=say("Play with other people")).click()
    tv.get_by_role("combobox", name=say("Phrases"), exact=True).select_option("own")
    tv.get_by_label(say("Your phrases")).fill("صباح الخير\nكتاب جديد")
    expect(tv.get_by_role("status")).to_be_visible()
    press(tv, say("Open the lobby"))
    expect(tv.get_by_label(say("Somebody with no phone"))).to_be_visible()
    expect(tv.get_by_role("button", name=say("Add a computer"))).to_have_count(0)
    phone.goto(tv.url)
    phone.get_by_label(say("What is your name?")).fill("ليلى")
    press(phone, say("Take a seat"))
    expect(tv.get_by_text("ليلى")).to_be_visible()
    tv.get_by_label(say("Somebody with no phone")).fill("Tom")
    tv.keyboard.press("Enter")
    press(tv, say("Start the show"))

    press(phone, say("Spin"))
    press(phone, "ب")
    expect(tv.get_by_role("log")).to_contain_text(say("That makes {money}.", money=500))
    first, second = (seat.bounding_box()["x"] for seat in tv.locator(".seats li").all())
    assert first > second
    assert_accessible(tv)
    for name in (say("Solve"), *"صاحالخير", say("That’s it!"), *"كتب", say("Turn the tiles")):
        press(phone, name)
    for name in (*"جدد", say("That’s it!")):
        press(phone, name)
    expect(tv.get_by_role("list", name=say("The podium"))).to_contain_text("6,000")


def test_a_classs_language_comes_with_its_card_and_leaves_with_it(page, server):
    say = words_in("es")
    teacher = ApiUser(server.url)
    teacher.sign_up()
    year = Group(teacher, "Nutria", language="es")
    page.goto("/")
    page.get_by_role("combobox", name="Language").select_option("de")
    expect(page.locator("html")).to_have_attribute("lang", "de")

    page.goto(f"/join/{year.member('Nutria')['code']}")
    press(page, say("Not you?"))
    expect(page).to_have_url(re.compile("/join$"))
    page.get_by_role("banner").get_by_role("link").first.click()
    expect(page.get_by_role("link", name=words_in("de")("Play together"))).to_be_visible()


def test_a_second_daily_phrase_says_that_it_does_not_count(page):
    page.goto("/daily/wheel")
    press(page, "Play")
    press(page, "Give up")
    expect(page.get_by_role("dialog")).to_contain_text("That ends a streak")

    page.goto("/daily/wheel?phrases=de")
    expect(page.get_by_role("main")).to_contain_text("The phrase is in this language: German.")
    expect(page.get_by_role("main")).to_contain_text("Only that one counts for your streak.")
    press(page, "Play")
    press(page, "Give up")
    expect(page.get_by_role("dialog")).not_to_contain_text("That ends a streak")


def test_homework_from_a_pack_of_the_houses_starts_at_ten_rounds(page):
    page.goto("/challenges?pack=house-pictures-animals")
    expect(page.get_by_label("How many rounds")).to_have_value("10")
