from playwright.sync_api import expect

from browser.boards import board, button, game_over, post, tap
from browser.checks import DESKTOP
from browser.pages import (
    PASSWORD,
    assert_accessible_and_fits,
    choose_file,
    enter_credentials,
    expect_phrases,
    give_role,
    link,
    new_name,
    phrase_field,
    section,
    sign_up,
    title,
)

# At most heights some field is half under the bar that stays in view, and axe calls it too small.
TALL_PHONE = {"width": 360, "height": 2000}

DROP = """([name, text]) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], name));
  document.body.dispatchEvent(new DragEvent('drop', {dataTransfer, bubbles: true}));
}"""
PASTE = """(field, text) => {
  const clipboardData = new DataTransfer();
  clipboardData.setData('text', text);
  field.dispatchEvent(new ClipboardEvent('paste', {clipboardData, bubbles: true}));
}"""


def open_packs(page):
    sign_up(page)
    page.goto("/packs")
    expect(button(page, "Make the pack")).to_be_visible()


def open_editor(page, content):
    """Of a new pack, whose path is returned."""
    file = {"name": "Week 12.txt", "mimeType": "text/plain", "buffer": content.encode()}
    path = f"/packs/{page.request.post('/api/v1/packs', multipart={'file': file}).json()['id']}"
    page.goto(f"{path}/edit")
    return path


def left_out(page):
    return page.get_by_role("list", name="Left out").get_by_role("listitem")


def save(page):
    tap(page, "Save")
    expect(link(page, "Get the link")).to_be_visible()


def stored(page, path):
    return page.request.get(f"/api/v1{path}/contents").json()


def solve(page, phrase):
    page.get_by_label("A letter, or the whole phrase").fill(phrase)
    tap(page, "Guess", "Risk it")
    expect(game_over(page, "You win")).to_contain_text(phrase)


def test_a_teacher_pastes_a_list_and_corrects_a_word_and_the_old_link_deals_the_new_one(new_page):
    teacher, pupil = new_page(DESKTOP), new_page()
    teacher.goto("/packs")
    link(teacher, "Sign up").click()
    enter_credentials(teacher, new_name())
    teacher.get_by_label("Your list").fill("BONUS WORDS\n1. Rythm\n2. 1234\n3. rythm")
    teacher.get_by_label("Name of the pack").fill("Week 12")
    expect(teacher.get_by_role("list", name="Lines to check")).to_contain_text("BONUS WORDS")
    tap(teacher, "Make the pack")

    expect_phrases(teacher, "Rythm")
    expect(left_out(teacher)).to_contain_text(
        ["BONUS WORDS Line 1. It looks like a title", "It has no letters.", "It repeats line 2."]
    )
    assert_accessible_and_fits(teacher)

    link(teacher, "Get the link").click()
    code = teacher.get_by_role("img", name="QR code")
    plain_code = code.inner_html()
    teacher.get_by_label("Use the gentler picture").check()
    address = teacher.get_by_label("Anybody can play this link").input_value()
    assert address == f"{teacher.url}?picture=gentle"
    assert code.inner_html() != plain_code
    assert "Rythm" not in teacher.content()

    tap(teacher, "Show on the big screen")
    projected = teacher.get_by_role("dialog", name="Week 12")
    expect(projected).to_contain_text(address)
    assert projected.get_by_role("img").bounding_box()["height"] > 0.75 * DESKTOP["height"]
    assert_accessible_and_fits(teacher)

    teacher.keyboard.press("Escape")
    link(teacher, "See and change the phrases").click()
    phrase_field(teacher, 1).fill("Rhythm")
    tap(teacher, "Add categories and clues")
    phrase_field(teacher, 1, "Clue").fill("The beat")
    save(teacher)

    pupil.goto(address)
    expect(title(pupil)).to_have_text("Week 12")
    expect(link(pupil, "See and change the phrases")).to_have_count(0)
    tap(pupil, "Play")
    expect(pupil.get_by_role("img", name="balloons")).to_be_visible()
    expect(board(pupil)).to_contain_text("The beat")
    solve(pupil, "Rhythm")
    tap(pupil, "Share")
    shared = pupil.get_by_label("How it went").input_value()
    assert shared.endswith(address)
    tap(pupil, "Close")
    assert_accessible_and_fits(pupil)
    link(pupil, "Week 12").click()
    expect(title(pupil)).to_have_text("Week 12")


def test_a_packs_link_opens_on_the_level_that_was_chosen_and_so_does_the_way_back(new_page):
    teacher, pupil = new_page(), new_page()
    sign_up(teacher)
    open_editor(teacher, "árbol")
    teacher.get_by_label("Accents count").check()
    save(teacher)
    link(teacher, "Get the link").click()
    teacher.get_by_role("radio", name="Easy").check()
    address = teacher.get_by_label("Anybody can play this link").input_value()
    expect(teacher.get_by_text("gallows")).to_have_count(0)

    pupil.goto(address)
    tap(pupil, "Play", "Give up")
    pupil.get_by_role("dialog").get_by_role("button", name="Give up").click()
    expect(game_over(pupil, "Another time")).to_be_visible()
    tap(pupil, "Share")
    assert pupil.get_by_label("How it went").input_value().endswith(address)
    tap(pupil, "Close")
    link(pupil, "Week 12").click()
    expect(pupil.get_by_role("radio", name="Easy")).to_be_checked()


def test_a_list_is_typed_by_keyboard_and_a_row_that_cannot_be_played_is_pointed_at(page, console):
    console.allow_status(422)
    page.set_viewport_size(TALL_PHONE)
    open_packs(page)
    link(page, "type one from nothing").click()
    phrase_field(page, 1).click()
    page.keyboard.type("árbol\nsol\nx\n")
    for _ in range(3):
        page.keyboard.press("Backspace")
    expect(phrase_field(page, 2)).to_be_focused()
    page.get_by_label("Accents count").check()
    save(page)
    expect_phrases(page, "árbol", "sol")
    path = page.url.removesuffix("/edit")[-23:]
    assert stored(page, path)["accents_count"]

    phrase_field(page, 2).evaluate(PASTE, "1. luna - sale de noche\r\n2. sol - sale de día\r\n")
    expect_phrases(page, "árbol", "sol", "luna", "sol")
    tap(page, "Save")
    expect(page.get_by_role("alert")).to_have_text("Line 4 cannot be played. It repeats line 2.")
    expect(phrase_field(page, 4)).to_be_focused()
    assert_accessible_and_fits(page)
    button(page, "Remove sol").last.click()
    save(page)
    with page.expect_download() as download:
        tap(page, "Download the pack as CSV")
    assert download.value.path().read_text("utf-8").endswith("luna,,sale de noche,,yes\n")


def test_lines_columns_and_removed_rows_are_restored_on_a_later_visit(page):
    sign_up(page)
    path = open_editor(page, "answer,notes\ncat,It purrs\ndog,It barks")
    phrase_field(page, 2).fill("hound")
    tap(page, "Remove cat")
    save(page)

    page.reload()
    tap(page, "Use as clues", "Restore answer | notes", "Restore cat | It purrs")
    expect(section(page, "Left out")).to_have_count(0)
    save(page)
    phrases = [(each["text"], each["clue"]) for each in stored(page, path)["phrases"]]
    assert phrases == [("hound", "It barks"), ("answer", None), ("cat", None)]


def test_two_tabs_edit_one_pack_and_the_work_of_both_is_kept(page, console):
    console.allow_status(409)
    sign_up(page)
    path = open_editor(page, "word,clue\ncat,\ndog,Barks\nrat,\npig,")
    other = page.context.new_page()
    other.goto(f"{path}/edit")
    phrase_field(other, 1).fill("kitten")
    phrase_field(other, 2, "Clue").fill("Woof")
    other.get_by_label("Name of the pack").fill("Pets")
    phrase_field(page, 2, "Clue").fill("Wags")
    phrase_field(page, 4).fill("piglet")
    tap(page, "Remove rat")
    save(other)

    tap(page, "Save")
    expect(page.get_by_role("alert")).to_contain_text("changed elsewhere")
    expect_phrases(page, "kitten", "dog", "piglet")
    expect(left_out(page).last).to_contain_text("dog | Woof It was saved elsewhere")
    save(page)
    pack = stored(page, path)
    assert (pack["name"], pack["phrases"][1]["clue"]) == ("Pets", "Wags")


def test_an_edit_outlasts_a_login_that_ends_and_an_answer_that_is_lost(page, console):
    console.allow_status(401)
    console.allow_lost_requests()
    name = sign_up(page)
    path = open_editor(page, "necesary")
    # The editor goes before the pause in the typing that keeps its draft.
    page.evaluate("""() => {
        const later = setTimeout;
        window.setTimeout = (act, ms, ...rest) => later(act, ms === 300 ? 60_000 : ms, ...rest);
    }""")
    phrase_field(page, 1).fill("necessary")
    page.request.post("/api/v1/auth/logout")
    tap(page, "Save")
    expect(title(page)).to_have_text("Your login has ended")
    post(page, "/auth/login", username=name, password=PASSWORD)
    page.on("dialog", lambda unsaved: unsaved.accept())
    page.reload()

    expect_phrases(page, "necessary")
    page.route(f"**/api/v1{path}", lambda route: (route.fetch(), route.abort()), times=1)
    save(page)
    pack = stored(page, path)
    assert (pack["phrases"][0]["text"], pack["version"]) == ("necessary", 1)


def test_a_pack_too_large_to_edit_is_listed_and_replaced_from_a_file(page):
    sign_up(page)
    open_editor(page, "Words\n" + "\n".join(f"word {n}" for n in range(2001)))
    expect(page.get_by_role("list", name="Phrases")).to_contain_text("word 29")
    expect(left_out(page)).to_contain_text(["It was taken for the header."])
    choose_file(page, "Short.txt", b"otter\nheron")
    expect(page.get_by_role("list", name="Two phrases")).to_be_visible()
    tap(page, "Replace the phrases")
    expect_phrases(page, "otter", "heron")
    expect(title(page)).to_have_text("Week 12")


def test_markup_in_a_phrase_a_category_or_a_packs_name_stays_text(page):
    phrase, category = "<script>alert(a)</script>", "<script>alert(b)</script>"
    name = "<script>alert(c)</script>".ljust(80, "W")
    page.set_viewport_size(TALL_PHONE)
    open_packs(page)
    page.get_by_label("Your list").fill(f"phrase,category\n{phrase},{category}\n123,{category}\n")
    page.get_by_label("Name of the pack").fill(name)
    expect(page.get_by_role("list", name="One phrase")).to_contain_text(phrase)
    tap(page, "Make the pack")

    expect_phrases(page, phrase)
    expect(phrase_field(page, 1, "Category")).to_have_value(category)
    expect(left_out(page).last).to_contain_text(f"123 | {category}")
    expect(title(page)).to_have_text(name)
    assert_accessible_and_fits(page)

    link(page, "Get the link").click()
    tap(page, "Play")
    expect(board(page)).to_contain_text(category)
    expect(link(page, name)).to_be_visible()
    assert_accessible_and_fits(page)
    solve(page, phrase)


def test_a_dropped_table_with_two_likely_columns_is_settled_and_gets_its_extra_key(page):
    open_packs(page)
    page.evaluate(DROP, ["Spanish.csv", "year,año\nchild,niño\nmorning,mañana\n"])
    expect(page.get_by_text("Which column is to be played?")).to_be_visible()
    tap(page, "Make the pack")
    expect(page.get_by_role("alert")).to_have_text("Choose which column is played first.")
    assert_accessible_and_fits(page)

    give_role(page, "Column 1", "Play")
    tap(page, "Swap the sides")
    page.get_by_role("checkbox", name="Ñ", exact=True).check()
    tap(page, "Make the pack")
    expect_phrases(page, "año", "niño", "mañana")
    expect(phrase_field(page, 1, "Clue")).to_have_value("year")
    link(page, "Get the link").click()
    tap(page, "Play")
    expect(button(page, "Ñ")).to_be_visible()


def test_a_messy_list_that_is_pasted_into_the_rows_is_shown_before_it_is_added(page):
    sign_up(page)
    open_editor(page, "newt")
    phrase_field(page, 1).evaluate(PASTE, "Week 2\notter\nheron\nvole")
    expect(page.get_by_role("dialog")).to_contain_text("Week 2 Line 1. It looks like a title")
    assert_accessible_and_fits(page)
    tap(page, "heron", "Add them")
    expect_phrases(page, "newt", "otter", "vole")


def test_the_fields_own_example_makes_a_pack_with_clues_named_for_its_day_to_play_together(page):
    page.set_viewport_size(DESKTOP)
    open_packs(page)
    page.clock.set_fixed_time("2027-03-09T12:00:00")
    field = page.get_by_label("Your list")
    field.fill(field.get_attribute("placeholder").split("\n", 1)[1])
    tap(page, "Make the pack")
    expect_phrases(page, "otter", "island")
    expect(phrase_field(page, 1, "Clue")).to_have_value("a river animal")
    expect(title(page)).to_have_text("Phrases of 9 March")

    link(page, "Play together").click()
    tap(page, "Open the lobby")
    expect(page.get_by_role("heading", level=1)).to_have_text("Phrases of 9 March")


def test_a_misread_file_is_read_again_in_the_encoding_that_is_chosen(page):
    open_packs(page)
    choose_file(page, "Spanish.txt", "café\nthé".encode("mac-roman"))
    expect(page.get_by_text("Windows-1252 is a guess")).to_be_visible()
    page.get_by_role("combobox", name="Encoding").select_option("Mac-Roman")
    tap(page, "Make the pack")
    expect_phrases(page, "café", "thé")
    page.go_back()
    expect(section(page, "Your packs").get_by_role("link")).to_have_text(["Spanish"])

    tap(page, "Delete Spanish", "Delete it")
    expect(page.get_by_text("The shelf is bare")).to_be_visible()


def test_nothing_a_pdf_and_a_file_too_large_are_each_refused_in_words(page, console):
    console.allow_status(422)
    open_packs(page)
    tap(page, "Make the pack")
    expect(page.get_by_role("alert")).to_have_text("Paste a list or choose a file first.")

    for content, refusal in ((b"%PDF-1.7\n", "PDF"), (b"word\n" * 1_200_000, "5 MiB")):
        choose_file(page, "list", content)
        expect(page.get_by_role("alert").first).to_contain_text(refusal)
