"""A whole evening through nginx at /games/, with everything going wrong that commonly does."""

import re
from contextlib import ExitStack

from playwright.sync_api import expect

from browser.boards import host_line, tap
from browser.challenges import expect_round
from browser.live import (
    TELEVISION,
    announcements,
    heading,
    host,
    join,
    lane,
    move_on,
    play,
    rows,
)
from support.challenges import Challenge
from support.nginx import running_nginx
from support.postgresql import free_port
from support.servers import running_server


def skip_last_reveal(page, label, ending):
    """It also gives way by itself, as it may have on a slow machine."""
    skip = page.get_by_role("button", name=label, disabled=False)
    expect(skip.or_(heading(page, ending))).to_be_visible()
    skip.evaluate_all("buttons => buttons.forEach(button => button.click())")
    expect(heading(page, ending)).to_be_visible()


def expect_podium(screen, phones, *results):
    skip_last_reveal(screen, "To the podium", "The podium")
    expect(rows(screen, "The podium")).to_have_text(
        [re.compile(rf"{name}\s+{place}\s+{points} points") for name, place, points in results]
    )
    for name, place, points in results:
        verdict = "You win" if place == "1st" else f"You came {place}"
        skip_last_reveal(phones[name], "See how it ended", verdict)
        expect(phones[name].get_by_role("main")).to_contain_text(f"for {points} points")


def test_three_phones_play_every_game_through_a_reload_a_lost_network_and_a_killed_server(
    new_database, new_page, console
):
    console.allow_lost_requests()
    console.allow_status(502, 503)
    serving = (new_database(), "--port", free_port())
    env = {"PARLOUR_ROOT_PATH": "/games"}
    with ExitStack() as stack:
        server = stack.enter_context(running_server(*serving, env=env))
        origin = server.url.removesuffix("/games")
        front = stack.enter_context(running_nginx([origin], root_path="/games"))
        screen = new_page(TELEVISION, base_url=front)
        game = host(screen, front, "number", secrets=[68, 12, 40])
        phones = {
            name: join(new_page(base_url=front), game.made["code"], name)
            for name in ("Ann", "Bob", "Cyd")
        }
        ann, bob, cyd = phones.values()

        # Bob reloads in the middle of a round.
        for number, secret in enumerate([68, 12, 40], 1):
            move_on(screen, "Start" if number == 1 else "Next round")
            play(ann, number, secret)
            play(bob, number, 1)
            if number == 2:
                bob.reload()
                expect(host_line(bob)).to_contain_text("1 is too low")
            play(bob, number, secret)
            play(cyd, number, 1, 2, secret)
        expect_podium(screen, phones, ("Ann", "1st", 540), ("Bob", "2nd", 480), ("Cyd", "3rd", 420))

        # Ann is offline for a round, and the room does not wait for her.
        words = ["tea", "jam", "bun"]
        game = Challenge(
            game.author, "wheel", pace="live", auto_close=True, secrets=words, follows=game.id
        )
        for phone in phones.values():
            expect(phone.get_by_role("heading", name="You are in")).to_be_visible()
        for number, letters in enumerate(words, 1):
            ann.context.set_offline(number == 2)
            move_on(screen, "Start" if number == 1 else "Next round", "Enter")
            play(bob, number, "z", *letters)
            if number == 2:
                expect(ann.get_by_text("Bad connection")).to_be_visible()
                expect(lane(screen, "Cyd")).to_contain_text("6 left")
                play(cyd, number, *letters)
                expect(rows(screen, "The standings")).to_contain_text(["Cyd", "Bob", "Ann"])
                ann.context.set_offline(False)
                expect(heading(ann, "You missed this one")).to_be_visible()
            else:
                play(cyd, number, *letters)
                play(ann, number, *letters)
                expect(announcements(ann)).to_contain_text(f"Round {number} is over")
        expect_podium(screen, phones, ("Cyd", "1st", 600), ("Bob", "2nd", 549), ("Ann", "3rd", 400))

        # The server is killed with a guess made and another on its way.
        codes = ["gmyc", "rrbb", "ygbr"]
        Challenge(
            game.author, "mastermind", pace="live", auto_close=True, secrets=codes, follows=game.id
        )
        for number, code in enumerate(codes, 1):
            move_on(screen, "Start" if number == 1 else "Next round")
            play(ann, number, "cccc")
            play(cyd, number, "cccc", "mmmm")
            expect_round(bob, number)
            if number == 2:
                server.kill()
                bob.get_by_role("textbox").fill(code)
                tap(bob, "Guess")
                expect(screen.get_by_text("Bad connection")).to_be_visible()
                stack.enter_context(running_server(*serving, env=env))
                expect(lane(screen, "Bob")).to_contain_text("1st")
            else:
                play(bob, number, code)
            play(ann, number, code)
            play(cyd, number, code)
        expect_podium(screen, phones, ("Bob", "1st", 573), ("Ann", "2nd", 549), ("Cyd", "3rd", 525))
        for page in (screen, *phones.values()):
            page.close()
