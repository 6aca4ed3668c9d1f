import pytest
from playwright.sync_api import expect

from browser.boards import board, button, fetch_session, game_over, post, tap
from browser.pages import (
    assert_accessible_and_fits,
    enter_credentials,
    guess_number,
    link,
    section,
    sign_up,
    title,
)

NO_CLIPBOARD = "delete Navigator.prototype.clipboard"


def results(page):
    return section(page, "How everybody did").locator("tbody tr")


def test_a_challenge_goes_from_its_link_through_one_game_to_the_results(new_page):
    author, friend = new_page(), new_page()
    name, nickname = sign_up(author), "<script>a()</script>WWWW"
    author.add_init_script(NO_CLIPBOARD)
    author.goto("/challenges")
    author.get_by_label("Your number").fill("37")
    tap(author, "Get the link", "Copy")
    expect(author.get_by_text("Selected.")).to_be_visible()
    address = author.evaluate("getSelection().toString()")
    assert address == author.url

    friend.goto(address)
    expect(title(friend)).to_have_text(f"A challenge from {name}")
    expect(section(friend, "How everybody did")).to_have_count(0)
    friend.get_by_label("Nickname").fill(nickname)
    assert_accessible_and_fits(friend)
    tap(friend, "Accept the challenge")
    guess_number(friend, 50)
    friend.goto(address)
    link(friend, "Resume your game").click()
    guess_number(friend, 37)
    expect(game_over(friend, "You win")).to_be_visible()
    link(friend, "How the others did").click()

    row = f"{nickname} guest Won 2 0"
    expect(results(friend)).to_have_accessible_name(row)
    expect(link(friend, "See your game")).to_be_visible()
    expect(button(friend, "Accept the challenge")).to_have_count(0)

    tap(author, "Look again")
    expect(results(author)).to_have_accessible_name(row)
    assert_accessible_and_fits(author)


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


def test_somebody_who_logs_in_from_a_challenge_comes_back_to_it(new_page):
    author, phone = new_page(), new_page()
    name = sign_up(author)
    path = f"/challenges/{post(author, '/challenges', game='number')['id']}"

    phone.goto(path)
    link(phone, "Log in").click()
    enter_credentials(phone, name)

    expect(title(phone)).to_have_text("Your challenge")
    expect(phone).to_have_url(path)
