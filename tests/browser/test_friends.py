"""A family or friends who come back."""

from playwright.sync_api import expect

from browser.boards import button, post, tap
from browser.live import TELEVISION, host, join, move_on, play
from browser.pages import assert_accessible_and_fits, link, section, title
from support.api import ApiUser
from support.challenges import Challenge
from support.groups import Group


def table_of(page):
    return section(page, "The table").locator("tbody tr")


def test_a_games_night_becomes_a_group_that_plays_again_next_week(new_page, server):
    screen = new_page(TELEVISION)
    night = host(screen, server.url, "number", secret=7)
    otter, heron = (join(new_page(), night.made["code"], name) for name in ("Otter", "Heron"))
    move_on(screen, "Start")
    play(otter, 1, 7)
    play(heron, 1, 8, 7)
    tap(screen, "Keep this group")
    expect(table_of(screen)).to_contain_text(["Otter", "Heron", "The host"])
    expect(section(screen, "Past nights")).to_contain_text("Won by Otter")
    invitation = screen.get_by_label("The group’s link").input_value()

    heron.goto("/")
    heron.get_by_role("link", name="Games night Your group").click()
    assert_accessible_and_fits(heron)
    link(screen, "Start a games night").click()
    tap(screen, "Open the lobby")
    link(heron, "Join the live game").click()
    wren = new_page()
    wren.goto(invitation[invitation.index("/join") :])
    wren.get_by_label("What is your name?").fill("Wren")
    assert_accessible_and_fits(wren)
    tap(wren, "Join the group")
    expect(wren.get_by_role("heading", name="You are in, Wren")).to_be_visible()
    expect(screen.get_by_role("list", name="Players").get_by_role("button")).to_contain_text(
        ["Heron", "Wren"]
    )
    expect(button(screen, "Remove or rename Otter")).to_have_count(0)
    code = " ".join(invitation.rpartition("/")[2])
    expect(screen.get_by_role("img", name=f"The code: {code}")).to_be_visible()


def test_a_host_who_loses_the_last_round_is_told_its_secret_and_comes_along_to_the_next(
    page, server
):
    family = Group(ApiUser(server.url, post(page, "/auth/guest")["token"]), kind="friends")
    night = Challenge(family.owner, "number", pace="live", group=family.id)
    page.goto(f"/live/{night.id}")
    tap(page, "Play too", "Play on this screen")
    expect(button(page, "Sit out")).to_be_visible()
    night.open_round(1)
    tap(page, "Give up", "Yes, give up")
    night.close_round(1)
    tap(page, "To the podium", "Play again", "Open the lobby")
    expect(button(page, "Sit out")).to_be_visible()


def test_a_guest_makes_a_group_and_adds_somebody_who_has_no_device(page):
    page.goto("/groups")
    page.get_by_role("radio", name="Family or friends").check()
    page.get_by_label("Name of the group").fill("<b>The Voles</b>")
    page.get_by_label("Your name in it").fill("Mum")
    tap(page, "Make the group")
    expect(title(page)).to_have_text("<b>The Voles</b>")
    tap(page, "Add a name")
    page.get_by_label("Their names").fill("Gran")
    tap(page, "Add them")
    expect(page.get_by_role("list", name="Cards").get_by_role("heading")).to_have_text(["Gran"])
    link(page, "Back to <b>The Voles</b>").click()
    expect(section(page, "Members").get_by_role("listitem")).to_have_text(["Gran", "Mum"])
    assert_accessible_and_fits(page)
