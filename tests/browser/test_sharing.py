from playwright.sync_api import expect

from browser.boards import SHARE_SHEET, button, open_board, open_new_game, post, tap
from browser.checks import assert_accessible

PLAIN_HTTP = "delete Navigator.prototype.share; delete Navigator.prototype.clipboard"


def test_the_share_sheet_gets_how_it_went_and_no_guess(page, server):
    page.add_init_script(SHARE_SHEET)
    open_new_game(page, "wheel", ["e", "z", "tea for ten"], secret="Tea for two")
    tap(page, "Share")

    assert page.evaluate("shared").splitlines() == [
        "Parlour: Wheel of Fortune, Normal",
        "Lost on a wrong phrase, with one miss.",
        "🟥❌⬜⬜⬜⬜",
        server.url,
    ]


def test_without_a_share_sheet_the_text_and_the_dailys_link_are_copied(new_page, server):
    page = new_page(permissions=["clipboard-read", "clipboard-write"])
    page.set_viewport_size({"width": 320, "height": 720})
    page.add_init_script("delete Navigator.prototype.share")
    post(page, "/auth/guest")
    daily = page.request.get("/api/v1/dailies").json()["items"][0]
    session = post(page, f"/challenges/{daily['id']}/sessions")
    open_board(page, post(page, f"/sessions/{session['id']}/forfeit"))
    tap(page, "Share", "Copy")

    expect(page.get_by_text("Copied.")).to_be_visible()
    assert page.locator("textarea").evaluate("area => area.scrollHeight <= area.clientHeight + 1")
    copied = page.evaluate("navigator.clipboard.readText()")
    assert copied.splitlines()[-1] == f"{server.url}/daily/number/{daily['date']}"


def test_on_plain_http_the_text_is_copied_all_the_same(page):
    page.add_init_script(PLAIN_HTTP)
    open_new_game(page, "number", [68], secret=68)
    tap(page, "Share", "Copy")
    expect(page.get_by_text("Copied.")).to_be_visible()
    expect(button(page, "Copy")).to_be_focused()
    shared = page.locator("textarea").input_value()

    page.goto("/packs/house-travel")
    page.evaluate("document.body.append(document.createElement('textarea'))")
    page.locator("body > textarea").press("ControlOrMeta+v")
    expect(page.locator("body > textarea")).to_have_value(shared)


def test_where_nothing_can_copy_the_text_is_left_selected(page):
    page.add_init_script(f"{PLAIN_HTTP}; document.execCommand = () => false")
    open_new_game(page, "number", [68], secret=68)
    tap(page, "Share", "Copy")

    expect(page.get_by_text("Selected.")).to_be_visible()
    assert "Solved in one guess" in page.evaluate("getSelection().toString()")
    assert_accessible(page)
