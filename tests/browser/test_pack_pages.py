from playwright.sync_api import expect

from browser.boards import board, button, game_over, tap
from browser.checks import DESKTOP
from browser.pages import (
    assert_accessible_and_fits,
    enter_credentials,
    link,
    new_name,
    section,
    sign_up,
    title,
)

DROP = """([name, text]) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], name));
  document.body.dispatchEvent(new DragEvent('drop', {dataTransfer, bubbles: true}));
}"""


def open_packs(page):
    sign_up(page)
    page.goto("/packs")
    expect(button(page, "Make the pack")).to_be_visible()


def choose_file(page, name, content):
    file = {"name": name, "mimeType": "application/octet-stream", "buffer": content}
    page.get_by_label("Choose a file").set_input_files(file)


def phrases(page):
    return page.get_by_role("list", name="Phrases").get_by_role("listitem")


def solve(page, phrase):
    page.get_by_label("A letter, or the whole phrase").fill(phrase)
    tap(page, "Guess", "Risk it")
    expect(game_over(page, "You win")).to_contain_text(phrase)


def test_a_teacher_signs_up_and_uploads_a_list_and_a_second_browser_plays_its_link(new_page):
    teacher, pupil = new_page(DESKTOP), new_page()
    teacher.goto("/packs")
    link(teacher, "Sign up").click()
    enter_credentials(teacher, new_name())
    choose_file(teacher, "Week 12.txt", b"Rhythm\r\n1234\r\nrhythm\r\n")
    tap(teacher, "Make the pack")

    expect(phrases(teacher)).to_have_text(["Rhythm"])
    expect(teacher.get_by_role("row", name="2 It has no letters.")).to_be_visible()
    expect(teacher.get_by_role("row", name="3 It repeats line 1.")).to_be_visible()

    link(teacher, "Get the link").click()
    code = teacher.get_by_role("img", name="QR code")
    plain_code = code.inner_html()
    teacher.get_by_label("Use the gentler picture").check()
    address = teacher.get_by_label("Anybody can play this link").input_value()
    assert address == f"{teacher.url}?picture=gentle"
    assert code.inner_html() != plain_code
    expect(button(teacher, "Show the phrases")).to_be_visible()
    assert "Rhythm" not in teacher.content()

    tap(teacher, "Show on the big screen")
    projected = teacher.get_by_role("dialog", name="Week 12")
    expect(projected).to_contain_text(address)
    assert projected.get_by_role("img").bounding_box()["height"] > 0.75 * DESKTOP["height"]
    assert_accessible_and_fits(teacher)

    pupil.goto(address)
    expect(title(pupil)).to_have_text("Week 12")
    expect(button(pupil, "Show the phrases")).to_have_count(0)
    tap(pupil, "Play")
    expect(pupil.get_by_role("img", name="balloons")).to_be_visible()
    solve(pupil, "Rhythm")


def test_markup_in_a_phrase_a_category_or_a_packs_name_stays_text(page):
    phrase, category = "<script>alert(a)</script>", "<script>alert(b)</script>"
    name = "<script>alert(c)</script>".ljust(80, "W")
    open_packs(page)
    page.get_by_label("Or paste a list").fill(f"phrase,category\n{phrase},{category}\n123,\n")
    page.get_by_label("Name of the pack").fill(name)
    tap(page, "Make the pack")

    expect(phrases(page)).to_have_text([f"{phrase} {category}"])
    expect(link(page, name)).to_be_visible()
    assert_accessible_and_fits(page)

    link(page, name).click()
    expect(title(page)).to_have_text(name)
    tap(page, "Show the phrases")
    expect(phrases(page)).to_have_text([f"{phrase} {category}"])
    assert_accessible_and_fits(page)

    tap(page, "Play")
    expect(board(page)).to_contain_text(category)
    solve(page, phrase)


def test_a_dropped_table_with_two_likely_columns_is_settled_and_gets_its_extra_key(page, console):
    console.allow_status(422)
    open_packs(page)
    page.evaluate(DROP, ["Spanish.csv", "year,año\nchild,niño\nmorning,mañana\n"])
    tap(page, "Make the pack")

    expect(page.get_by_role("alert")).to_contain_text('column 2 ("año")')
    expect(page.get_by_role("alert")).to_be_in_viewport()
    expect(page.get_by_label("Phrase column")).to_be_focused()
    assert_accessible_and_fits(page)

    page.get_by_label("Phrase column").fill("2")
    page.get_by_label("Extra keys").fill("Ñ")
    tap(page, "Make the pack")
    expect(phrases(page)).to_have_text(["año", "niño", "mañana"])
    link(page, "Get the link").click()
    tap(page, "Play")
    expect(button(page, "Ñ")).to_be_visible()


def test_a_misread_file_is_taken_back_and_read_in_the_encoding_that_is_chosen(page):
    open_packs(page)
    choose_file(page, "Spanish.txt", "mañana\nniño".encode("cp1252"))
    tap(page, "Make the pack")
    expect(page.get_by_text("Windows-1250 is a guess")).to_be_visible()
    expect(phrases(page)).to_have_text(["mańana", "nińo"])

    tap(page, "Not right? Take it back")
    page.get_by_role("combobox", name="Encoding").select_option("Windows-1252")
    tap(page, "Make the pack")
    expect(phrases(page)).to_have_text(["mañana", "niño"])
    expect(section(page, "Your packs").get_by_role("link")).to_have_text(["Spanish"])

    tap(page, "Delete Spanish", "Delete it")
    expect(page.get_by_text("The shelf is bare")).to_be_visible()
    expect(link(page, "Get the link")).to_have_count(0)


def test_nothing_a_pdf_and_a_file_too_large_are_each_refused_in_words(page, console):
    console.allow_status(422)
    open_packs(page)
    tap(page, "Make the pack")
    expect(page.get_by_role("alert")).to_have_text("Choose a file or paste a list first.")

    for content, refusal in ((b"%PDF-1.7\n", "PDF"), (b"word\n" * 1_200_000, "5 MiB")):
        choose_file(page, "list", content)
        tap(page, "Make the pack")
        expect(page.get_by_role("alert")).to_contain_text(refusal)
        tap(page, "Paste a list instead")
