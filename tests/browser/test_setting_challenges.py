import pytest
from playwright.sync_api import expect

from browser.boards import board, button, fetch_session, post, tap
from browser.pages import assert_accessible_and_fits, link


@pytest.mark.parametrize(
    ("game", "level", "field", "typed", "secret"),
    [
        ("Wheel of Fortune", "Hard", "Your phrase", "Tea for two", "Tea for two"),
        ("Mastermind", "Intermediate", "Your code", "rrrooo", ["red"] * 3 + ["orange"] * 3),
    ],
)
def test_the_secret_that_is_chosen_is_the_one_that_is_played(
    page, console, game, level, field, typed, secret
):
    console.allow_status(422)
    page.goto("/challenges")
    page.get_by_label("Your number").fill("37")
    page.get_by_role("radio", name=game).check()
    page.get_by_role("radio", name=level).check()
    expect(page.get_by_label(field)).to_be_empty()
    page.get_by_label(field).fill(typed[0])
    tap(page, "Get the link")
    expect(page.get_by_role("alert")).to_be_visible()

    page.get_by_label(field).fill(typed)
    tap(page, "Get the link", "Play it yourself")
    expect(board(page)).to_be_visible()
    ended = post(page, f"/sessions/{fetch_session(page)['id']}/forfeit")
    assert (ended["level"], ended["secret"]) == (level.lower(), secret)


def test_a_code_is_laid_by_tapping_as_many_pegs_as_its_level_takes(page):
    page.goto("/challenges")
    page.get_by_role("radio", name="Mastermind").check()
    tap(page, "red", "cyan", "Erase", "blue", "blue", "green", "yellow")
    expect(page.get_by_label("Your code")).to_have_value("rbbg")
    expect(button(page, "white")).to_have_count(0)

    page.get_by_role("radio", name="Advanced").check()
    tap(page, "red", "blue", "blue", "green", "white")
    expect(page.get_by_label("Your code")).to_have_value("rbbgw")
    assert_accessible_and_fits(page)


def test_an_author_lets_the_house_draw_and_finds_the_challenge_again_to_delete_it(page):
    page.goto("/challenges")
    page.get_by_role("radio", name="The house draws it").check()
    tap(page, "Get the link")
    link(page, "All your challenges").click()
    path = link(page, "The number game, normal").get_attribute("href")
    assert page.request.get(f"/api/v1{path}").status == 200
    assert_accessible_and_fits(page)

    tap(page, "Delete The number game, normal", "Delete it")
    expect(page.get_by_text("Your friends sleep soundly")).to_be_visible()
    assert page.request.get(f"/api/v1{path}").status == 404
