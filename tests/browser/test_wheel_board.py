from playwright.sync_api import expect

from browser.boards import (
    board,
    button,
    fetch_session,
    game_over,
    guesses_made,
    host_line,
    open_board,
    open_new_game,
    post,
    start_game,
    tap,
)


def test_it_is_won_by_keyboard_alone_and_each_result_is_announced(page):
    open_new_game(page, "wheel", secret="Café")

    page.keyboard.type("cazx")
    expect(host_line(page)).to_have_text("No X. C, A, blank, blank. Four misses left.")
    expect(page.get_by_role("img", name="C, A, blank, blank")).to_be_visible()
    expect(page.get_by_role("img", name="two strokes of six")).to_be_visible()
    page.keyboard.press("e")
    expect(host_line(page)).to_have_text("E appears once. C, A, blank, É. Four misses left.")
    page.keyboard.press("f")

    expect(page.get_by_role("heading", name="You win")).to_be_focused()
    expect(page.get_by_role("img", name="walks free")).to_be_visible()


def test_it_is_lost_on_the_screens_keyboard_which_marks_hits_and_misses(page):
    open_new_game(page, "wheel", "zxq", secret="Tea for two")
    tap(page, "T", "J")

    expect(button(page, "T, found")).to_be_disabled()
    expect(button(page, "J, missed")).to_be_focused()
    expect(page.get_by_role("list", name="Letters tried").get_by_role("listitem")).to_have_text(
        ["Z missed", "X missed", "Q missed", "T found", "J missed"]
    )
    expect(page.get_by_text("Mistakes: 4 of 6")).to_be_visible()

    tap(page, "K", "V")
    expect(game_over(page, "The house wins")).to_contain_text("The secret was Tea for two")


def test_the_whole_phrase_is_sent_only_after_a_warning(page):
    open_new_game(page, "wheel", secret="Tea for two")
    field = page.get_by_label("A letter, or the whole phrase")
    field.fill("tea for two")
    field.press("Enter")

    expect(page.get_by_role("dialog", name="All or nothing")).to_contain_text("you lose at once")
    tap(page, "Not yet")
    expect(field).to_be_focused()
    assert guesses_made(page) == []

    tap(page, "Guess", "Risk it")
    expect(page.get_by_role("heading", name="You win")).to_be_focused()


def test_a_wrong_phrase_is_drawn_as_itself_and_on_the_easy_level_as_a_miss(page):
    open_new_game(page, "wheel", ["z", "sea"], secret="Tea")
    expect(page.get_by_role("img", name="with one stroke of six")).to_be_visible()
    expect(page.get_by_text("Mistakes: 1 of 6")).to_be_visible()
    expect(page.get_by_text("Wrong phrase: sea")).to_be_visible()
    expect(game_over(page, "The house wins")).to_contain_text("Lost on a wrong phrase")

    open_new_game(page, "wheel", [*"zxqjk", "sea"], secret="Tea", level="easy")
    expect(page.get_by_text("Mistakes: 6 of 6")).to_be_visible()
    expect(page.get_by_text("wrong phrase")).to_have_count(0)


def test_the_keyboard_is_in_the_script_of_the_phrase(page):
    open_new_game(page, "wheel", secret="Чай")
    tap(page, "Ч", "А", "Й")

    expect(game_over(page, "You win")).to_contain_text("Чай")


def test_a_hint_turns_a_letter_over(page):
    open_new_game(page, "wheel", secret="Lamp")
    page.keyboard.press("?")

    expect(host_line(page)).to_contain_text("With my compliments")
    expect(button(page, f"{fetch_session(page)['hints'][0]['letter']}, found")).to_be_visible()


def test_a_link_can_preset_the_gentler_picture_and_the_player_can_change_it(page):
    session = start_game(page, "wheel", "z", secret="Lamp")
    page.goto("/?picture=gentle")
    page.get_by_role("link", name="Wheel of Fortune").click()
    expect(page).to_have_url(f"/games/{session['id']}")
    expect(page.get_by_role("img", name="lost one balloon")).to_be_visible()

    tap(page, "Gentler picture")
    page.reload()
    expect(page.get_by_role("img", name="A gallows")).to_be_visible()


def test_another_game_draws_from_the_same_pack(page):
    post(page, "/auth/guest")
    pack = page.request.get("/api/v1/packs").json()["items"][0]["id"]
    first = start_game(page, "wheel", pack=pack)
    open_board(page, post(page, f"/sessions/{first['id']}/forfeit"))
    tap(page, "Another game")

    expect(button(page, "Give up")).to_be_visible()
    assert fetch_session(page)["pack"] == pack


def test_markup_in_a_phrase_stays_text(page):
    open_new_game(page, "wheel", ["b", "i"], secret="<b><i>")

    expect(game_over(page, "You win")).to_contain_text("The secret was <b><i>")


def test_a_phrase_of_the_wrong_length_costs_nothing_and_a_wrong_one_is_shown(page):
    open_new_game(page, "wheel", "t", secret="Tea for two")
    field = page.get_by_label("A letter, or the whole phrase")
    expect(field).to_have_attribute("autocorrect", "off")
    field.fill("tea for three")
    field.press("Enter")
    expect(host_line(page)).to_contain_text("all 9 of the phrase. That was 11.")
    expect(page.get_by_role("dialog")).to_have_count(0)

    field.fill("tie for ten")
    tap(page, "Guess", "Risk it")
    expect(host_line(page)).to_contain_text("“tie for ten” is not the phrase.")


def tiles_from_the_left(page):
    cells = page.locator(".box .cell").all()
    cells.sort(key=lambda cell: cell.bounding_box()["x"])
    return [cell.text_content().strip() for cell in cells]


def test_hebrew_reads_from_the_right_from_the_start_and_its_number_from_the_left(new_page):
    page = new_page(viewport={"width": 1280, "height": 800})
    open_new_game(page, "wheel", secret="מים 12")
    assert tiles_from_the_left(page) == ["1", "2", "", "", ""]

    tap(page, "מ")
    expect(button(page, "מ, found")).to_be_visible()
    assert tiles_from_the_left(page) == ["1", "2", "ם", "", "מ"]


LINES_FROM_THE_LEFT = """cells => {
  const boxes = cells.map(cell => [cell.getBoundingClientRect(), cell.textContent.trim()]);
  const lines = Map.groupBy(boxes.sort(([a], [b]) => a.y - b.y || a.x - b.x), ([box]) => box.y);
  return [...lines.values()].map(line => line.map(([, text]) => text).join(''));
}"""


def test_words_that_read_against_their_phrase_keep_their_order_on_a_line_and_when_they_wrap(page):
    def lines_of(secret):
        open_new_game(page, "wheel", secret=secret, level="easy")
        page.get_by_label("A letter, or the whole phrase").fill(secret)
        tap(page, "Guess")
        expect(game_over(page, "You win")).to_be_visible()
        return page.locator(".box .cell").evaluate_all(LINES_FROM_THE_LEFT)

    lines = lines_of("א Harry Potter (7) and 12 more books")
    assert len(lines) > 1
    assert "".join(lines).replace("א", "") == "HARRYPOTTER(7)AND12MOREBOOKS"
    assert lines[0].endswith("א")
    assert lines_of("א Supercalifragilisticexpialidocious")[1].startswith("SUPER")


def test_a_sign_is_drawn_with_its_letter_and_a_korean_syllable_in_parts(page):
    open_new_game(page, "wheel", secret="किताब")
    assert tiles_from_the_left(page) == ["", "", ""]
    tap(page, "इ", "त")
    expect(page.get_by_role("img", name="◌ि and 1 more, त and 1 more, blank")).to_be_visible()
    tap(page, "क")
    expect(button(page, "क, found")).to_be_visible()
    assert tiles_from_the_left(page) == ["कि", "त", ""]

    open_new_game(page, "wheel", secret="학교")
    tap(page, "ㅎ", "ㅏ")
    expect(page.get_by_role("img", name="ㅎ ㅏ blank, blank")).to_be_visible()
    page.get_by_label("A letter, or the whole phrase").focus()
    input_method = page.context.new_cdp_session(page)
    for text in ("ㄱ", "교"):
        composition = {"text": text, "selectionStart": 1, "selectionEnd": 1}
        input_method.send("Input.imeSetComposition", composition)
    tap(page, "Guess")
    expect(page.get_by_role("img", name="ㅎ ㅏ blank, 교")).to_be_visible()
    assert guesses_made(page) == ["ㅎ", "ㅏ", "교"]


def test_altgr_and_option_type_letters_and_qwerty_order_is_remembered(page):
    open_new_game(page, "wheel", secret="Łąka Straße")
    for press in (
        {"key": "d", "altKey": True},
        {"key": "ł", "altKey": True, "ctrlKey": True},
        {"key": "ą", "modifierAltGraph": True},
        {"key": "ß", "altKey": True},
    ):
        board(page).dispatch_event("keydown", press)
    expect(button(page, "S, found")).to_be_visible()
    assert guesses_made(page) == ["L", "A", "S"]

    tap(page, "QWERTY order")
    expect(button(page, "QWERTY order")).to_be_focused()
    page.reload()
    expect(page.get_by_role("group", name="Letters")).to_contain_text("QWERTYUIOP")
    page.get_by_label("A letter, or the whole phrase").fill("laka strasse")
    tap(page, "Guess", "Risk it")
    expect(game_over(page, "You win")).to_be_visible()


def test_the_easy_level_is_listed_first_is_not_the_default_and_forgives_a_wrong_phrase(page):
    page.goto("/")
    tap(page, "Levels & mode")
    levels = page.get_by_role("radiogroup", name="Level of Wheel of Fortune")
    expect(levels.locator("label")).to_have_text(["Easy", "Normal", "Hard"])
    expect(levels.get_by_label("Normal")).to_be_checked()

    open_new_game(page, "wheel", secret="Lamp", level="easy")
    expect(host_line(page)).to_contain_text("You have six balloons")
    page.get_by_label("A letter, or the whole phrase").fill("lamb")
    tap(page, "Guess")
    expect(host_line(page)).to_contain_text("“lamb” is not the phrase. Have another go.")
    expect(page.get_by_role("img", name="lost one balloon")).to_be_visible()
    tap(page, *"QWXYZ")
    expect(host_line(page)).to_contain_text("you tried hard")
    expect(game_over(page, "Good try")).to_contain_text("Lamp")
