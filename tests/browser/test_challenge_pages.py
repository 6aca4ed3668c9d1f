from playwright.sync_api import expect

from browser.boards import button, game_over, post, tap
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
    author.goto(f"/challenges/{post(author, '/challenges', game='number', secret=37)['id']}")
    tap(author, "Copy")
    expect(author.get_by_text("Copied.")).to_be_visible()
    address = author.get_by_label("Anybody can play this link").input_value()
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
    expect(results(friend)).to_have_accessible_name(row.replace("guest", "guest you"))
    expect(link(friend, "See your game")).to_be_visible()
    expect(button(friend, "Accept the challenge")).to_have_count(0)

    tap(author, "Look again")
    expect(results(author)).to_have_accessible_name(row)
    assert_accessible_and_fits(author)


def test_somebody_who_logs_in_from_a_challenge_comes_back_to_it(new_page):
    author, phone = new_page(), new_page()
    name = sign_up(author)
    path = f"/challenges/{post(author, '/challenges', game='number')['id']}"

    phone.goto(path)
    link(phone, "Log in").click()
    enter_credentials(phone, name)

    expect(title(phone)).to_have_text("Your challenge")
    expect(phone).to_have_url(path)
