"""Keep what every later release is held to: its OpenAPI document, and a database of each kind.

    PYTHONPATH=tests python scripts/keep_release.py

Beside a database goes what the API said of it, which tests/operating/test_releases.py asks again.
"""

import json
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from parlour import __version__
from parlour.app import build_app
from parlour.kit.database.backup import back_up
from support.api import PASSWORD, ok
from support.apps import rows_by_table, running_app
from support.challenges import Challenge
from support.groups import Group
from support.postgresql import find_programs, running_cluster
from support.shows import Show

FOLDER = Path(__file__).parents[1] / "tests/operating/releases" / __version__
YESTERDAY, NOON, LATER = "2026-12-24T12:00Z", "2026-12-25T12:00Z", "2026-12-25T13:00Z"
GAMES = {"number": (73, 50), "wheel": ("Café crème", "e"), "mastermind": ("rgby", "rrgg")}


def play_everything(player, pack):
    """Returns the secrets of the games that are left under way."""
    secrets = {}
    for name, (secret, miss) in GAMES.items():
        game = player.start(name, secret=secret)
        ok(player.guess(game, miss, key="kept"))
        ok(player.move(game, "hints"))
        secrets[game["id"]] = {"secret": secret, "kept_guess": miss}
        player.play(player.start(name, secret=secret), miss, secret)
        player.forfeit(player.start(name))
    player.play(player.start("number", secret=1), 50, 50, 60, 4, 3)
    player.play(player.start("wheel", pack=pack), "ñ")
    player.win_ranked()
    nightmare = player.start("wheel", mode="nightmare", template="___")
    ok(player.move(nightmare, "answers", feedback={"positions": [1]}))
    ok(player.move(player.forfeit(player.start("number", mode="nightmare")), "reveal", secret=5))
    ok(player.post("/users/me/activity", json={"kind": "rules"}), 204)
    return secrets


def play_together(member, guest):
    """Returns what to ask about it. A game of each kind of challenge is left under way."""
    homework = Challenge(member, secrets=["tea", "milk"], roster=["Otter"], private=True)
    homework.play(otter := homework.pupil("Otter"), "tea")
    homework.play(otter, "m")
    exam = Challenge(member, "number", rounds=3, separate=True, ends_at="2027-01-01T00:00Z")
    ok(exam.start_many(guest, 1, 2))
    first = Challenge(member, "number", pace="live")
    first.guest("Heron")
    live = Challenge(member, level="easy", secrets=["tea", "milk"], pace="live", follows=first.id)
    ok(live.open_round(1))
    live.play(guest, "e")
    yesterday = guest.all_of("/dailies", date=YESTERDAY[:10])[0]
    ok(guest.post(f"/challenges/{yesterday['id']}/sessions", json={"late": True}), 201)
    return [
        (member.token, f"{homework.path}/report"),
        (otter.token, "/sessions"),
        (None, f"{exam.path}/standings"),
        (None, f"{live.path}/standings"),
        (guest.token, "/users/me/dailies"),
        (guest.token, "/users/me/dailies/calendar"),
    ]


def come_back(member, guest):
    """Returns what to ask about a class, a show under way, and a game in Spanish."""
    year = Group(member, "Wren", "Vole", language="es")
    ok(member.post(f"{year.path_of('Vole')}/code"))
    show = Show(member, "Wren", "Vole", group=year.id, secrets=["Año nuevo", "tea"], language="es")
    ok(show.start().move("solve", "año nuevo"))
    Show(member, {"name": "Cog", "computer": "hard"})
    guest.cookies.set("parlour_device", "a tablet")
    Challenge(member, language="es").give_up(guest)
    ok(guest.post("/auth/device-code"), 201)
    return [(member.token, "/shows"), (year.pupil("Wren").token, f"{year.path}/marks")]


def fill(database_url):
    with running_app(database_url) as app:
        app.clock.set(YESTERDAY)
        app.anonymous().all_of("/dailies")
        app.clock.set(NOON)
        member, guest = app.member("quizzer"), app.guest()
        file = "phrase,category,clue,notes\naño nuevo,Días,1 de enero,easy\n12,,,".encode()
        pack = ok(member.upload(file, extra_keys="Ñ", accents_count=True), 201)
        ok(member.patch(f"/packs/{pack['id']}", json={"name": "Week 1"}))
        secrets = play_everything(member, pack["id"])
        app.member("robot", bot=True).win_ranked()
        api_token = ok(member.post("/users/me/tokens", json={"name": "bot"}), 201)["token"]
        challenge = ok(member.post("/challenges", json={"game": "wheel", "secret": "tea"}), 201)
        for each in (challenge, guest.all_of("/dailies")[0]):
            entry = guest.post(f"/challenges/{each['id']}/sessions", json={"nickname": "Back row"})
            guest.forfeit(ok(entry, 201))
        questions = [
            *play_together(member, guest),
            *come_back(member, guest),
            (member.token, "/users/me/export"),
            (guest.token, "/users/me/export"),
            (api_token, "/users/me"),
            (None, "/dailies"),
            (None, f"/challenges/{challenge['id']}/results"),
            (None, "/leaderboards/number?period=week"),
            (None, "/leaderboards/number?bots=true"),
        ]
        app.clock.set(LATER)
        answers = [[t, path, ok(app.anonymous(token=t).get(path))] for t, path in questions]
    for _, _, answer in answers:
        answer.pop("exported_at", None)
    rows = {table: len(rows) for table, rows in sorted(rows_by_table(database_url).items())}
    assert all(rows.values()), f"Give every table a row: {rows}"
    login = ["quizzer", PASSWORD]
    return {"now": LATER, "login": login, "rows": rows, "under_way": secrets, "answers": answers}


def keep(name, record):
    text = json.dumps(record, ensure_ascii=False)
    (FOLDER / f"{name}.json").write_text(text + "\n", encoding="utf-8")


if __name__ == "__main__":
    FOLDER.mkdir()  # A release that has been kept is never made again.
    keep("openapi", build_app().openapi())
    with TemporaryDirectory() as scratch:
        keep("sqlite", fill(url := f"sqlite:///{scratch}/parlour.db"))
        back_up(url, FOLDER / "parlour.sqlite3")
    with running_cluster() as cluster:
        keep("postgresql", fill(url := cluster.new_database()))
        dump = [find_programs() / "pg_dump", "--no-owner", "--inserts", url]
        lines = subprocess.check_output(dump, text=True).splitlines(keepends=True)
        statements = [line for line in lines if line.strip() and not line.startswith(("--", "\\"))]
        (FOLDER / "parlour.sql").write_text("".join(statements), encoding="utf-8")
