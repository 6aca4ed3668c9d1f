"""An exam for bots, as its lecturer and a student see it."""

from playwright.sync_api import expect

from browser.boards import tap
from browser.checks import DESKTOP
from browser.pages import assert_accessible_and_fits, link, section, sign_up
from parlour.client import Client
from support.api import ApiUser
from support.challenges import Challenge


def halving(game):
    return (game.board.low + game.board.high) // 2


def test_a_lecturer_sets_an_exam_and_the_line_on_a_card_sits_it(new_page, server):
    page = new_page(DESKTOP)
    sign_up(page)
    page.goto("/challenges")
    page.get_by_role("radio", name="At random").check()
    page.get_by_label("How many rounds").fill("60")
    page.get_by_role("radio", name="class list").check()
    page.get_by_role("textbox", name="names").fill("Otter\nHeron")
    page.get_by_text("More options").click()
    page.get_by_label("Separate secrets").check()
    tap(page, "Set it for the class")
    page.get_by_text("For bots").click()
    line = f"parlour bot run bot.py --code YOUR-CODE --url {server.url}"
    expect(page.get_by_label("The line to hand out")).to_have_value(line)

    link(page, "Print the cards").click()
    *_, code, _, url = page.locator("kbd").first.inner_text().split()
    with Client(url) as student:
        standing = student.run_bot(halving, code)
    link(page, "Back to the report").click()
    otter = page.get_by_role("table", name="The standings").get_by_role("row", name="Otter")
    expect(otter).to_contain_text(f"{standing.won} of 60")
    shown = otter.locator("td.mean").inner_text().split()
    assert abs(float(shown[0]) - standing.mean_tries) < 0.0051
    assert abs(float(shown[2]) - standing.mean_tries_error) < 0.0051
    assert_accessible_and_fits(page)


def test_long_standings_plot_mean_tries_and_short_ones_do_not(page, server):
    author = ApiUser(server.url).as_guest()
    exam = Challenge(author, "number", secrets=[50, 25] * 15)
    bots = {"Ada": halving, "Bo": lambda game: 50 if game.turns else 25, "Broken": lambda game: 1}
    for name, bot in bots.items():
        with Client(server.url) as student:
            student.run_bot(bot, exam.made["code"], nickname=name)
    with Client(server.url) as picky:
        id = picky.challenges.join(exam.made["code"]).challenge.id
        first, _, third = picky.challenges.enter_many(id, count=3)
        picky.guess_many([(picky.hint(first), 50), (third, 50)])
    exam.close()
    page.goto(exam.path)

    rows = section(page, "The standings").locator("tbody tr")
    expect(rows.locator("td.mean")).to_have_text(["1.50 ± 0.09", "1.50 ± 0.09", "", "5.00 ± 0.00"])
    # The two that differ only by luck have one bar, and the third does not squeeze it.
    first, second = (bar.bounding_box() for bar in rows.locator(".bar").all())
    assert first["x"] == second["x"]
    assert first["width"] > 30
    assert_accessible_and_fits(page)

    homework = Challenge(author, "number", secrets=[50] * 20)
    homework.play(homework.guest("Cy"), 50)
    homework.close()
    page.goto(homework.path)
    expect(rows).to_contain_text("1 of 1")
    expect(page.get_by_text("Mean tries")).to_have_count(0)
