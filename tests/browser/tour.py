"""A walk through every page, in any language. It finds its way by addresses, and reads no word."""

from datetime import timedelta

from browser.boards import post
from browser.checks import SMALL_PHONE
from support.api import PASSWORD, ok
from support.challenges import Challenge
from support.groups import Group
from support.shows import Show

TELEVISION = {"width": 1280, "height": 720}
OPEN_PAGES = "", "rules", "credits", "signup", "login", "join", "leaderboards", "no/such/room"
OWN_PAGES = (
    *("", "account", "analysis", "dailies", "daily/number", "packs", "packs/new", "groups"),
    *("challenges?source=list", "challenges?source=secret", "challenges?source=drawn"),
    *("live", "shows", "nightmare/wheel"),
)


def settle(page):
    """Until it has something to show, and has stopped changing."""
    page.wait_for_selector("main")
    page.wait_for_selector("p[aria-busy]", state="detached")
    page.evaluate("""() => new Promise((done) => {
        let timer = setTimeout(done, 250);
        new MutationObserver((changes) => {
            if (changes.every(({ type }) => type !== 'childList')) return;
            clearTimeout(timer);
            timer = setTimeout(done, 250);
        }).observe(document.body, { childList: true, subtree: true });
    }).then(() => document.fonts.ready)""")


def tour(app, new_page, language, names, words):
    """Gives each page in turn, with a name. `names` are five people's, and `words` four phrases."""
    teacher = app.member("777")
    visitor, phone, tv, pupil = (
        new_page(size, app.url, locale=language)
        for size in (SMALL_PHONE, SMALL_PHONE, TELEVISION, SMALL_PHONE)
    )
    for page in (phone, tv):
        page.goto("rules")
        post(page, "/auth/login", username="777", password=PASSWORD)

    def visit(page, path, name=None):
        page.goto(path)
        settle(page)
        return name or path, page

    for path in OPEN_PAGES:
        yield visit(visitor, path, f"visitor {path}")
    for name, path in _games(teacher, language, words):
        yield visit(phone, path, name)
    for name, page, path in _together(app, teacher, language, names, words, phone, tv, pupil):
        yield visit(page, path, name)
    for path in (*OWN_PAGES, "players/777"):
        yield visit(phone, path, f"own {path}")


def _games(player, language, words):
    games = {
        "number": ({"secret": 68}, [50, 75, 75], 68),
        "wheel": ({"secret": words[0], "language": language}, [words[0][0]], words[0]),
        "mastermind": ({"secret": "rgby"}, ["rrgg", "gbyr"], "rgby"),
    }
    for name, (options, guesses, secret) in games.items():
        game = player.play(player.start(name, **options), *guesses)
        ok(player.move(game, "hints"))
        yield name, f"games/{game['id']}"
        player.play(game, secret)
        yield f"{name} won", f"games/{game['id']}"
        yield f"{name} review", f"games/{game['id']}/review"
        options = {"template": "___ _____"} if name == "wheel" else {}
        yield f"{name} nightmare", f"games/{player.start(name, mode='nightmare', **options)['id']}"
    player.win_ranked()
    daily = player.all_of("/dailies")[0]["id"]
    game = player.forfeit(ok(player.post(f"/challenges/{daily}/sessions"), 201))
    yield "daily ending", f"games/{game['id']}"
    pack = ok(player.upload("\n".join(words).encode(), "1.txt", language=language), 201)["id"]
    yield "pack", f"packs/{pack}"
    yield "pack editor", f"packs/{pack}/edit"


def _together(app, teacher, language, names, words, phone, tv, pupil):
    year = Group(teacher, *names[:3], name=names[4], language=language)
    due = (app.clock() + timedelta(days=3)).isoformat()
    homework = year.set(*words, title=words[1], ends_at=due, language=language)
    first, second = year.pupil(names[0]), year.pupil(names[1])
    homework.play(first, words[0])
    homework.give_up(first)
    homework.play(second, words[0])
    yield "class", phone, f"groups/{year.id}"
    yield "class, wide", tv, f"groups/{year.id}"
    yield "cards", tv, f"groups/{year.id}/cards"
    yield "report", phone, f"challenges/{homework.id}/manage"
    pupil.goto("rules")
    post(pupil, "/join", code=year.member(names[0])["code"], cookie=True)
    yield "pupil", pupil, f"groups/{year.id}"
    yield "homework", pupil, f"challenges/{homework.id}"

    friends = Group(teacher, kind="friends", name=names[4], nickname=names[3], language=language)
    friends.friend(names[0])
    yield "friends", phone, f"groups/{friends.id}"

    race = Challenge(teacher, pace="live", secrets=words[:2], seconds=600, language=language)
    runners = [race.guest(name) for name in names[1:]]
    yield "race, joining", pupil, f"live/{race.id}"
    post(pupil, f"{race.path}/players", nickname=names[0])
    for scene, step in (
        ("lobby", lambda: None),
        ("round", lambda: (race.open_round(1), race.play(runners[0], words[0]))),
        ("reveal", lambda: race.close_round(1)),
        ("podium", race.close),
    ):
        step()
        yield f"race {scene}", tv, f"live/{race.id}"
        yield f"race {scene}, phone", pupil, f"live/{race.id}"

    show = Show(teacher, *names[:3], secrets=words[:2], language=language)
    yield "show, joining", pupil, f"shows/{show.id}"
    for scene, step in (
        ("lobby", lambda: None),
        ("round", show.start),
        ("bonus", lambda: (show.move("solve", words[0]), app.clock.advance(seconds=10))),
        ("podium", show.close),
    ):
        step()
        yield f"show {scene}", tv, f"shows/{show.id}"
        yield f"show {scene}, phone", phone, f"shows/{show.id}"
