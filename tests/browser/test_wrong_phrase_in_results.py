from playwright.sync_api import expect

from browser.boards import button, post
from browser.pages import section
from support.api import ApiUser
from support.challenges import Challenge


def test_neither_the_results_nor_the_report_call_a_wrong_phrase_six_misses(server, page):
    author = ApiUser(server.url, post(page, "/auth/guest")["token"])
    challenge = Challenge(author, "wheel", secret="Tea")
    ann = challenge.guest("Ann")
    ann.play(challenge.play(ann), "sea")

    page.goto(f"/challenges/{challenge.id}")
    row = section(page, "How everybody did").locator("tbody tr")
    expect(row).to_contain_text("Lost")
    expect(row).not_to_contain_text("6")

    page.goto(f"/challenges/{challenge.id}/manage")
    expect(page.get_by_text("Not solved")).to_be_visible()
    button(page, "Ann, round 1: Missed").click()
    expect(page.get_by_role("dialog")).to_contain_text("No hints")
    expect(page.get_by_text("six misses")).to_have_count(0)
