"""What any release stored opens, whole, in this one."""

from datetime import timedelta

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlalchemy import MetaData, Table, text
from sqlmodel import SQLModel, select, update

from parlour import __version__
from parlour.features.packs.blocks import lines_of
from parlour.features.sessions.tables import SessionRow
from parlour.kit.database.migrate import migrate
from support.api import ok
from support.apps import connected, rows_by_table, running_app
from support.challenges import Challenge, column
from support.releases import RELEASES, restore

pytestmark = pytest.mark.both_databases

CHOSEN = "tea", "milk"
TERMS = {
    ("number", "normal"): (5, 2, 100),
    ("wheel", "normal"): (6, 2, 100),
    ("wheel", "easy"): (6, 3, 50),
    ("mastermind", "beginner"): (12, 1, 100),
}


def as_much_as(old, new):
    """The new answer, less the fields that have been added since the old one."""
    if isinstance(old, dict) and isinstance(new, dict):
        return {name: as_much_as(old[name], new[name]) for name in old}
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return list(map(as_much_as, old, new))
    return new


def with_chosen_secrets(path, answer):
    """Up to 1.1.0, a report and an export could keep from an author the words that they chose."""
    if path.endswith("/report"):
        for game in answer["items"]:
            game["secret"] = CHOSEN[game["round"] - 1]
    if path.endswith("/export"):
        for challenge in (each for each in answer["challenges"] if each.get("chosen", True)):
            challenge["secret"] = challenge["secret"] or CHOSEN[0]
            for index, secret in enumerate(challenge.get("secrets", ())):
                challenge["secrets"][index] = secret or CHOSEN[index]
    return answer


def test_this_release_has_been_kept():
    assert (RELEASES / __version__).is_dir(), "Run scripts/keep_release.py."


@pytest.mark.parametrize("release", sorted(RELEASES.iterdir()), ids=lambda release: release.name)
def test_a_database_from_a_release_opens_whole_and_its_games_go_on(new_database, release):
    database = new_database(empty=True)
    kept = restore(release, database)
    with running_app(database) as app:
        app.clock.set(kept["now"])
        rows = rows_by_table(database)
        rows["standings"] = rows["leaderboards"]  # as the table was called up to 1.1.0
        if release.name == "1.0.0":  # It had a row for each phrase, and no tally before an ending.
            rows["phrases"] = list(lines_of(block.lines for block in rows["phrase_blocks"]))
            rows["tallies"] = [tally for tally in rows["tallies"] if tally.played]
        assert {table: len(rows[table]) for table in kept["rows"]} == kept["rows"]
        for token, path, answer in kept["answers"]:
            expected = with_chosen_secrets(path, answer)
            assert as_much_as(expected, ok(app.anonymous(token=token).get(path))) == expected

        player = app.anonymous()
        player.use_login(player.log_in(*kept["login"]), 200)
        for game_id, known in kept["under_way"].items():
            game = player.reload({"id": game_id})
            assert ok(player.guess(game, known["kept_guess"], key="kept")) == game
            assert player.play(game, known["secret"])["status"] == "won"
        player.win_ranked()
        for token in {token for token, _, _ in kept["answers"] if token}:
            somebody = app.anonymous(token=token)
            for game in somebody.all_of("/sessions", status="playing"):
                assert somebody.forfeit(game)["status"] == "forfeited"
        for game in rows["game_sessions"] + rows["challenges"]:
            assert (game.max_tries, game.max_hints, game.stake) == TERMS[game.game, game.level]


def test_the_migrations_make_exactly_the_tables_that_the_code_describes(new_database):
    database = new_database(empty=True)
    migrate(database)
    with connected(database) as connection:
        assert compare_metadata(MigrationContext.configure(connection), SQLModel.metadata) == []
        if connection.dialect.name == "sqlite":  # Alembic compares neither of these.
            made = dict(connection.execute(text("SELECT name, sql FROM sqlite_master")).all())
            assert "AUTOINCREMENT" in made["challenge_players"]
            assert "points DESC" in made["ix_challenge_players_standings"]


def test_the_ranked_games_that_1_0_0_left_under_way_count_as_unfinished(new_database):
    database = new_database(empty=True)
    kept = restore(RELEASES / "1.0.0", database)
    with connected(database) as connection:
        for game_id in kept["under_way"]:
            ranking = text("UPDATE game_sessions SET ranked = TRUE WHERE id = :id")
            connection.execute(ranking, {"id": game_id})
    with running_app(database) as app:
        player = app.anonymous()
        player.use_login(player.log_in(*kept["login"]), 200)
        counts = [ok(player.get("/users/me/scores"))["totals"]["unfinished"]]
        for game_id in kept["under_way"]:
            player.forfeit({"id": game_id})
            counts.append(ok(player.get("/users/me/scores"))["totals"]["unfinished"])
        assert counts == [3, 2, 1, 0]


def test_the_ranked_games_of_1_1_0_give_a_skill_that_later_games_carry_on(new_database):
    database = new_database(empty=True)
    kept = restore(RELEASES / "1.1.0", database)
    with connected(database) as connection:
        games = Table("game_sessions", MetaData(), autoload_with=connection)
        won = connection.execute(games.select().filter_by(ranked=True, status="won")).first()
        left = {"status": "playing", "score": None, "finished_at": None}
        for number in range(60):
            copy = {"id": f"copy{number:02}", "start_key": None, "score": 100}
            copy["created_at"] = won.created_at + timedelta(seconds=number + 1)
            changes = copy | (left if number in (30, 59) else {})
            connection.execute(games.insert(), won._asdict() | changes)
    with running_app(database) as app:
        player = app.anonymous()
        player.use_login(player.log_in(*kept["login"]), 200)

        def skill():
            return column(player.all_of("/leaderboards/number", by="skill"), "skill")

        assert skill() == [98]
        player.start("number")
        assert skill() == [96]


def test_a_large_pack_of_1_0_0_opens_whole_and_in_order_and_can_be_replaced(new_database):
    database = new_database(empty=True)
    kept = restore(RELEASES / "1.0.0", database)
    added = [(f"wörd {n}", None if n % 2 else "Días") for n in range(1, 1001)]
    with connected(database) as connection:
        (pack,) = connection.scalars(text("SELECT id FROM packs"))
        rows = [{"id": pack, "n": n, "t": t, "c": c} for n, (t, c) in enumerate(added, 1)]
        connection.execute(text("INSERT INTO phrases VALUES (:id, :n, :t, :c)"), rows[::-1])
        connection.execute(text("UPDATE packs SET size = 1001"))
    with running_app(database) as app:
        owner = app.anonymous()
        owner.use_login(owner.log_in(*kept["login"]), 200)
        phrases = ok(owner.get(f"/packs/{pack}/contents"))["phrases"]
        assert column(phrases, "text", "category") == [("año nuevo", "Días"), *added]
        assert "Ñ" in owner.start("wheel", pack=pack)["board"]["keys"]
        assert ok(owner.put(f"/packs/{pack}", files={"file": b"otter"}))["size"] == 1


def test_the_challenges_and_dailies_of_1_0_0_gain_players_and_their_games_go_on(new_database):
    database = new_database(empty=True)
    kept = restore(RELEASES / "1.0.0", database)
    with connected(database) as connection:
        # The kept guest gave both up. Here they are still playing, and the account has won one.
        (challenge,) = connection.scalars(text("SELECT id FROM challenges WHERE day IS NULL"))
        for statement in (
            """UPDATE game_sessions SET status = 'playing', score = NULL, tries_used = NULL,
                hints_used = NULL, finished_at = NULL WHERE challenge_id IS NOT NULL""",
            "UPDATE game_sessions SET nickname = 'Robot' WHERE challenge_id = :id",
            """UPDATE game_sessions SET challenge_id = :id, tries_used = 3, hints_used = 1
                WHERE user_id IN (SELECT id FROM users WHERE kind = 'bot')""",
        ):
            connection.execute(text(statement), {"id": challenge})
    with running_app(database) as app:
        app.clock.set(kept["now"])
        guest, path = app.anonymous(token=kept["answers"][1][0]), f"/challenges/{challenge}"
        assert column(guest.all_of(f"{path}/standings"), "name", "points", "me", "current") == [
            ("robot", 70, False, None),
            ("Robot (2)", 0, True, {"round": 1, "tries_left": 6}),
        ]
        assert column(guest.all_of(f"{path}/standings"), "tries", "hints") == [(3, 1), (0, 0)]
        code = ok(guest.get(path))["code"]
        assert ok(guest.post("/join", json={"code": code}))["challenge"]["id"] == challenge
        for path in (
            f"/challenges/{each}" for each in (challenge, guest.all_of("/dailies")[0]["id"])
        ):
            newcomer = app.guest()
            secret = newcomer.forfeit(ok(newcomer.post(f"{path}/sessions"), 201))["secret"]
            won = guest.play(ok(guest.post(f"{path}/sessions")), secret)
            best = guest.all_of(f"{path}/standings")[0]
            assert (best["me"], best["points"], won["round"]) == (True, won["points"], 1)
        assert won["daily"] == kept["now"][:10]
        assert guest.all_of("/users/me/dailies")[0]["current_streak"] == 1


def test_a_game_that_1_1_0_left_under_way_counts_its_misses_once_time_is_up(new_database):
    database = new_database(empty=True)
    kept = restore(RELEASES / "1.1.0", database)
    token, path = next(
        (token, path) for token, path, _ in kept["answers"] if path.endswith("/report")
    )
    path = path.removesuffix("/report")
    with connected(database) as connection:  # Its one guess was a hit, so it gets a miss too.
        game = select(SessionRow.id, SessionRow.play).filter_by(game="wheel", round=2, version=1)
        game_id, play = connection.execute(game.filter_by(status="playing")).one()
        play["turns"].append(
            {"number": 2, "guess": "Z", "feedback": {"positions": [], "letters": ""}}
        )
        connection.execute(update(SessionRow).filter_by(id=game_id).values(play=play))
    with running_app(database) as app:
        app.clock.set(kept["now"])
        teacher = app.anonymous(token=token)
        ok(teacher.post(f"{path}/close"))
        games, otter = teacher.all_of(f"{path}/report"), teacher.all_of(f"{path}/standings")[0]
        assert column(games, "outcome", "tries")[-1] == ("out_of_time", 1)
        assert (otter["played"], otter["tries"]) == (2, sum(column(games, "tries")))


def test_two_accounts_of_1_1_0_whose_names_look_alike_both_still_log_in(new_database):
    database = new_database(empty=True)
    kept = restore(RELEASES / "1.1.0", database)
    names = ["cope", "Соре", "Том"]  # The last two are in Cyrillic.
    with connected(database) as connection:
        users = Table("users", MetaData(), autoload_with=connection)
        model = connection.execute(users.select().filter_by(username=kept["login"][0])).one()
        for number, name in enumerate(names):
            own = {"id": f"user{number}", "username": name, "username_key": name.casefold()}
            unique = {key: None for key in model._fields if key.endswith("_key")}
            connection.execute(users.insert().values(model._asdict() | unique | own))
    with running_app(database) as app:
        for typed, name in [*zip(names, names, strict=True), ("COPE", "cope"), ("тОМ", "Том")]:
            assert ok(app.anonymous().log_in(typed, kept["login"][1]))["user"]["username"] == name


def test_a_roster_of_1_1_0_becomes_a_class_whose_printed_codes_serve_next_week(new_database):
    database = new_database(empty=True)
    kept = restore(RELEASES / "1.1.0", database)
    with connected(database) as connection:
        seat = text("SELECT id, code, challenge_id FROM challenge_players WHERE code IS NOT NULL")
        player, code, challenge = connection.execute(seat).one()
    with running_app(database) as app:
        app.clock.set(kept["now"])
        teacher = app.anonymous()
        teacher.use_login(teacher.log_in(*kept["login"]), 200)
        invitation = ok(app.anonymous().post("/join", json={"code": code}))
        otter, path = app.anonymous(token=invitation["token"]), f"/groups/{challenge}"
        assert (invitation["name"], invitation["challenge"]["id"]) == ("Otter", challenge)
        assert column(teacher.all_of(f"{path}/members"), "member", "code") == [(str(player), code)]
        assert column(teacher.all_of(f"{path}/marks"), "rounds", "won", "clean") == [(2, 1, 1)]

        otter.play(ok(otter.post(f"/challenges/{challenge}/sessions")), "milk")
        ok(teacher.post(f"{path}/members", json={"names": ["Wren"]}), 201)
        Challenge(teacher, secrets=["jam"], group=challenge).play(otter, "jam")
        marks = teacher.all_of(f"{path}/marks")
        assert column(marks, "name", "percent") == [("Otter", 100), ("Wren", 0)]
