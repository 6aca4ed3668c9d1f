"""A browser that translates the page must leave the codes alone."""

from playwright.sync_api import expect

from browser.boards import post
from browser.live import TELEVISION, host, move_on
from browser.pages import new_name
from support.api import PASSWORD, ApiUser
from support.challenges import Challenge


def test_a_rooms_code_is_not_translated_in_the_lobby_or_during_a_round(server, new_page):
    screen = new_page(TELEVISION)
    game = host(screen, server.url, "number", rounds=2)
    game.guest("Ann")
    first_letter = screen.get_by_role("img", name="The code:").locator("span").first
    expect(first_letter).to_have_js_property("translate", False)
    move_on(screen, "Start")
    code = game.get()["code"]
    expect(screen.locator("b", has_text=code)).to_have_js_property("translate", False)


def test_a_personal_code_is_not_translated(server, page):
    token = post(page, "/auth/signup", username=new_name(), password=PASSWORD)["token"]
    homework = Challenge(ApiUser(server.url, token), "number", roster=["Otter"])
    page.goto(f"/groups/{homework.id}/cards")
    code = page.locator("code", has_not_text="parlour serve")
    expect(code).to_have_js_property("translate", False)
