"""Pages that were left open while the day changed."""

import sqlite3
from contextlib import closing

from playwright.sync_api import expect

from browser.boards import board, button, fetch_session, open_board, post, tap
from browser.pages import link, section, title
from support.servers import running_server


def test_every_page_of_yesterdays_daily_leads_on_to_todays(new_page, console, tmp_path):
    console.allow_status(409)
    with running_server(f"sqlite:///{tmp_path}/dailies.db") as server:
        playing, visitor = new_page(base_url=server.url), new_page(base_url=server.url)
        home, asleep = visitor.context.new_page(), visitor.context.new_page()
        post(playing, "/auth/guest")
        post(visitor, "/auth/guest")
        daily = playing.request.get("/api/v1/dailies").json()["items"][0]["id"]
        open_board(playing, post(playing, f"/challenges/{daily}/sessions", nickname="Early bird"))
        tap(playing, "Give up", "Yes, give up")
        expect(button(playing, "Share")).to_be_visible()
        home.goto("/")
        expect(home.get_by_text("New ones in")).to_be_visible()
        for page in (visitor, asleep):
            page.goto(f"/challenges/{daily}")
            expect(title(page)).to_have_text("Today’s puzzle")

        with closing(sqlite3.connect(tmp_path / "dailies.db")) as database, database:
            database.execute("UPDATE challenges SET day = '2020-02-29'")
            database.execute("UPDATE game_sessions SET day = '2020-02-29'")
        today = playing.request.get("/api/v1/dailies").json()["items"][0]["id"]

        for page in (playing, asleep):
            page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        expect(button(playing, "Today’s puzzle")).to_be_visible()
        expect(link(asleep, "Go to today’s puzzle")).to_be_visible()

        tap(visitor, "Accept the challenge")
        expect(title(visitor)).to_have_text("The puzzle of 29 February 2020")
        results = section(visitor, "How everybody did").locator("tbody tr")
        expect(results).to_have_accessible_name("Early bird guest Gave up 0 0")
        expect(button(visitor, "Accept the challenge")).to_have_count(0)
        link(visitor, "Go to today’s puzzle").click()
        expect(title(visitor)).to_have_text("Today’s puzzle")
        expect(button(visitor, "Accept the challenge")).to_be_visible()

        section(home, "Today’s puzzles").get_by_role("button").first.click()
        expect(board(home)).to_be_visible()
        assert fetch_session(home)["challenge"] == today
        for page in (playing, visitor, home, asleep):
            page.close()
