"""Behind nginx at /games/. `new_page` fails a test whose requests leave that path."""

from urllib.parse import urlsplit

from playwright.sync_api import expect

from browser.boards import SHARE_SHEET, board, open_new_game, post, tap
from browser.checks import DESKTOP
from browser.pages import PASSWORD, enter_credentials, link, new_name, title
from browser.qr_codes import assert_encodes
from support.api import ApiUser, ok
from support.challenges import Challenge

LINKS = "links => links.map(link => link.href)"


def test_every_link_that_a_teacher_can_reach_stays_under_the_path(new_page, under_a_path):
    page = new_page(DESKTOP, base_url=under_a_path)
    signup = post(page, "/auth/signup", username=new_name(), password=PASSWORD)
    teacher = ApiUser(under_a_path, signup["token"])
    pack = ok(teacher.upload(b"otter"), 201)["id"]
    homework = Challenge(teacher, roster=["Otter"], rounds=2)
    game = teacher.win_ranked()["id"]
    pages = ["./", "rules", "credits", "account", "analysis", "leaderboards", "dailies", "docs"]
    pages += ["daily/wheel", "packs", f"packs/{pack}", f"packs/{pack}/edit", "challenges", "live"]
    pages += [f"challenges/{homework.id}/manage", f"games/{game}", f"games/{game}/review"]
    for address in pages:
        page.goto(address, wait_until="networkidle")
        expect(title(page)).not_to_have_text("No such room")
        links = page.locator("a[href]").evaluate_all(LINKS)
        ours = [each for each in links if urlsplit(each).hostname == "127.0.0.1"]
        assert ours
        assert [each for each in ours if not each.startswith(f"{under_a_path}/")] == []


def test_qr_codes_and_a_shared_result_have_the_path(new_page, under_a_path):
    page = new_page(DESKTOP, base_url=under_a_path)
    page.add_init_script(SHARE_SHEET)
    signup = post(page, "/auth/signup", username=new_name(), password=PASSWORD)
    teacher = ApiUser(under_a_path, signup["token"])
    homework, night = Challenge(teacher, roster=["Otter"]), Challenge(teacher, pace="live")
    for address, code in (
        (f"groups/{homework.id}/cards", homework.players()[0]["code"]),
        (f"live/{night.id}", night.made["code"]),
    ):
        page.goto(address)
        assert_encodes(page.get_by_role("img", name="QR code"), f"{under_a_path}/join/{code}")

    open_new_game(page, "number", [7], secret=7)
    tap(page, "Share")
    assert page.evaluate("window.shared").splitlines()[-1] == under_a_path


def test_logging_in_does_not_lead_to_a_neighbour_on_the_same_host(new_page, under_a_path):
    page, name = new_page(base_url=under_a_path), ApiUser(under_a_path).sign_up().user["username"]
    page.goto("login?next=/games/../shop")
    enter_credentials(page, name)
    expect(link(page, name)).to_be_visible()
    expect(page).to_have_url(f"{under_a_path}/")


def test_the_service_worker_keeps_to_the_path(new_page, under_a_path, console):
    console.allow_lost_requests()
    page = new_page(base_url=under_a_path, service_workers="allow")
    open_new_game(page, "number")
    assert page.evaluate("navigator.serviceWorker.ready.then(r => r.scope)") == f"{under_a_path}/"
    assert not page.context.new_page().goto("api/v1/health").from_service_worker
    page.context.route("**/*", lambda route: route.abort())
    page.reload()
    expect(page.get_by_role("heading")).to_have_text("The line is down")
    page.context.unroute_all()
    page.evaluate("dispatchEvent(new Event('online'))")
    expect(board(page)).to_be_visible()
