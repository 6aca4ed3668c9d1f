"""A presenter's clicker, at a live game's big screen."""

from playwright.sync_api import expect

from browser.boards import button, tap
from browser.live import TELEVISION, host, move_on


def round_requests(screen):
    """Collects the requests that open or close a round."""
    sent = []
    screen.on("request", lambda request: "/rounds/" in request.url and sent.append(request.url))
    return sent


def test_a_clicker_runs_a_game_to_its_podium_wherever_the_focus_is(server, page):
    page.set_viewport_size(TELEVISION)
    host(page, server.url, "number", rounds=2).guest("Ann")
    move_on(page, "Start", "PageDown")
    button(page, "Options").focus()
    move_on(page, "End the round", "ArrowRight")
    move_on(page, "Next round", "ArrowDown")
    move_on(page, "End the round", "PageDown")
    move_on(page, "Play again", "PageDown")
    expect(page.get_by_role("dialog")).to_have_count(0)
    move_on(page, "Play again", "Space")
    expect(page.get_by_role("dialog")).to_be_visible()


def test_the_back_button_a_held_key_and_keys_in_a_field_move_nothing(server, page):
    page.set_viewport_size(TELEVISION)
    game = host(page, server.url, "number", rounds=2)
    game.guest("Ann")
    sent = round_requests(page)
    expect(button(page, "Start")).to_be_enabled()
    page.keyboard.down("PageDown")
    expect(button(page, "End the round")).to_be_enabled()
    page.keyboard.down("PageDown")  # Playwright sends this as the key's repeat.
    page.keyboard.up("PageDown")
    for key in ("PageUp", "ArrowLeft", "ArrowUp", "Control+PageDown"):
        page.keyboard.press(key)

    tap(page, "Play too")
    name = page.get_by_label("What is your name?")
    name.fill("Bo")
    for key in ("Home", "ArrowRight", "e", "PageDown"):
        name.press(key)
    expect(name).to_have_value("Beo")
    assert (len(sent), game.get()["round"]["open"]) == (1, True)
