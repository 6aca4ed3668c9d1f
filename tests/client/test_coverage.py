"""The client against the committed OpenAPI document."""

import json
import re
from contextlib import closing
from datetime import UTC, datetime, timedelta
from io import BytesIO
from pathlib import Path

import pytest
from openpyxl import load_workbook

from client.transport import PASSWORD, RecordingTransport, unused_name
from parlour import client
from parlour.client import Client, Refused, account, batches, connection, responses

DOCUMENT = json.loads((Path(__file__).parents[2] / "docs/openapi.json").read_text())
SCHEMAS = DOCUMENT["components"]["schemas"]
# These go by cookies, which the client does not keep, or draw a page.
FOR_BROWSERS = {"list_guests", "switch_user", "cookie", "preview_list"}
OPERATIONS = {
    operation["operationId"]: (method.upper(), path, operation)
    for path, methods in DOCUMENT["paths"].items()
    for method, operation in methods.items()
    if operation["operationId"] not in FOR_BROWSERS
}
ENVELOPES = {"Welcome": connection.Welcome, "Whoami": account.Whoami, "Problem": responses.Problem}
ENVELOPES["Leaderboard"] = client.Leaderboard
ENVELOPES |= {
    name: getattr(batches, name) for name in ("SessionBatch", "GuessResult", "GuessResults")
}
# RFC 9457's boilerplate says nothing that the HTTP status does not.
PASSED_OVER = {"Problem": {"type", "title"}}
LINES = {"split_lines": True, "play": ["Week 1"], "leave_out": ["Week 2"]}


def references(part):
    return set(re.findall(r"#/components/schemas/(\w+)", json.dumps(part)))


def answered_schemas():
    found = references([operation["responses"] for *_, operation in OPERATIONS.values()])
    found |= references(DOCUMENT["components"].get("responses", {}))
    while more := references([SCHEMAS[name] for name in found]) - found:
        found |= more
    return sorted(name for name in found if "properties" in SCHEMAS[name])


@pytest.mark.parametrize("name", answered_schemas())
def test_every_field_of_an_answer_is_in_the_clients_model(name):
    fields = set(SCHEMAS[name]["properties"]) - PASSED_OVER.get(name, set())
    is_page = "next_cursor" in fields
    model = ENVELOPES.get(name) or (connection.Page if is_page else getattr(client, name))
    assert {name for name, field in model.model_fields.items() if not field.exclude} == fields


def play(parlour):
    game = parlour.hint(parlour.start("mastermind", level="b", secret="rgby"))
    assert game.hints[0].colour[0] == "rgby"[game.hints[0].position]
    game = parlour.guess(game, ["red", "blue", "green", "cyan"], version=game.version)
    assert (game.turns[-1].feedback.exact, game.turns[-1].feedback.partial) == (1, 2)
    assert parlour.review(parlour.forfeit(game)).turns[0].candidates_before == 216
    assert parlour.session(game.id).status == "forfeited"

    game = parlour.start("wheel", mode="nightmare", template="__", language="en")
    game = parlour.take_back(parlour.answer(game, {"positions": []}, version=0), 1, version=1)
    assert parlour.reveal(parlour.forfeit(game), "ox").secret == "ox"
    found = parlour.sessions(game="wheel", status="forfeited", mode="nightmare")
    assert [each.id for each in found] == [game.id]


def look_around(parlour, name):
    assert parlour.health().status == "ok"
    assert parlour.server_info().signup
    assert next(parlour.games()).levels[0].tries == 5
    parlour.forfeit(parlour.start("number", level="hard"))
    assert (parlour.scores().totals.lost, parlour.scores(name).totals.lost) == (2, 1)
    standings = parlour.leaderboard("number", level="hard", period="week", bots=True)
    assert name in [standing.username for standing in standings]
    assert parlour.solver_mark("number", level="hard").skill > 50
    assert list(parlour.skill_history("number", level="hard")) == []
    assert next(parlour.dailies.streaks(name)).best_streak == 0
    parlour.log_visit("rules")
    assert list(parlour.activity(order="oldest"))[-1].kind == "rules"


def share(parlour, name, file):
    file.write_bytes("Spanish,Kind,Length\naño,time,365 days\n1,number,\n".encode("cp1252"))
    pack = parlour.packs.upload(
        file,
        name="Week 1",
        extra_keys="Ñ",
        encoding="cp1252",
        phrase_column=1,
        category_column="Kind",
        clue_column=3,
        **LINES,
        sheet="Any",
        language="es",
        accents_count=True,
    )
    assert [skipped.line for skipped in pack.skipped] == [3]
    assert parlour.packs.get(pack.id).name == "Week 1"
    assert "año" in [phrase.text for phrase in parlour.packs.phrases(pack.id)]
    assert "Ñ" in parlour.start("wheel", pack=pack.id).board.keys

    revise(parlour, pack.id)

    drawn = parlour.challenges.create("wheel", level="hard", pack=pack.id)
    chosen = parlour.challenges.create("number", secret=7)
    assert parlour.challenges.get(chosen.id).author == name
    game = parlour.forfeit(parlour.challenges.enter(drawn.id, nickname="Ada"))
    assert list(parlour.sessions(challenge=drawn.id)) == [game]
    assert [result.status for result in parlour.challenges.results(drawn.id)] == ["forfeited"]
    assert parlour.account.export().packs[0].extra_keys == "Ñ"

    parlour.challenges.delete(chosen.id)
    assert list(parlour.challenges.list()) == [drawn]
    parlour.packs.delete(pack.id)
    assert all(each.house for each in parlour.packs.list(language="es"))


def play_a_daily(parlour):
    daily = next(parlour.challenges.dailies())
    assert next(parlour.challenges.dailies(daily.date, language="en")) == daily
    game = parlour.forfeit(parlour.challenges.enter(daily.id, late=True))
    assert (game.daily, game.late) == (daily.date, False)
    record = next(parlour.dailies.records())
    assert (record.played, record.today.session) == (1, game.id)
    assert parlour.dailies.calendar(f"{daily.date:%Y-%m}").items == [record.today]
    assert parlour.dailies.summary(daily.id).played >= 1


def revise(parlour, pack_id):
    before = parlour.packs.contents(pack_id)
    settings = {"name": "Week 1", "extra_keys": "Ñ", "accents_count": False, "language": "es"}
    phrases = [*before.phrases, {"text": "mes"}]
    edited = parlour.packs.edit(
        pack_id, version=before.version, phrases=phrases, left_out=before.left_out, **settings
    )
    columns = {"phrase_column": 1, "category_column": 2, "clue_column": 3}
    download = parlour.packs.download(pack_id)
    columns |= {"sheet": "Sheet1", **LINES}
    parlour.packs.replace(pack_id, parlour.packs.download_xlsx(pack_id), **columns)
    parlour.packs.replace(
        pack_id, download, version=edited.version + 1, encoding="utf-8", **settings, **columns
    )
    found = [(phrase.text, phrase.clue) for phrase in parlour.packs.phrases(pack_id)]
    assert found == [("año", "365 days"), ("mes", None)]


def teach(parlour, pupil):
    challenges, tomorrow = parlour.challenges, datetime.now(UTC) + timedelta(days=1)
    columns = {"phrase_column": 2, "category_column": 1, "clue_column": 3}
    table = parlour.packs.read("Hot,tea,From a pot\nCold,milk,From a cow", **columns, **LINES)
    words = [phrase.text for phrase in table.phrases]
    roster = challenges.read_names(b"Eve,Otter", name_columns=[2], **LINES).names
    options = {"title": "Week 1", "ends_at": tomorrow, "roster": roster, "private": True}
    first = challenges.create(
        "wheel",
        secrets=words,
        pace="own",
        language="es",
        extra_keys="Ñ",
        accents_count=True,
        **options,
    )
    homework = challenges.copy(first.id, **options)
    assert homework.ends_at == tomorrow
    assert [each.secret for each in challenges.secrets(homework.id)] == ["tea", "milk"]
    (heron,) = challenges.add_to_roster(homework.id, ["Heron"])
    assert challenges.rename_player(homework.id, heron.player, "Egret").name == "Egret"
    challenges.remove_player(homework.id, heron.player)
    (otter,) = challenges.players(homework.id)
    assert f"Otter,{otter.code}".encode() in challenges.players_csv(homework.id)

    assert pupil.challenges.join(otter.code).challenge == homework
    assert pupil.challenges.register(homework.id, nickname="Ignored").name == "Otter"
    assert pupil.guess(pupil.challenges.enter(homework.id, round=2), "milk").points == 200
    assert pupil.challenges.my_standing(homework.id).won == 1
    assert challenges.my_standing(homework.id) is None
    assert [entry.won for entry in pupil.challenges.entries()] == [1]

    changed = challenges.change(homework.id, title="Week 2", ends_at=None, locked=True)
    assert (changed.title, changed.ends_at, changed.locked) == ("Week 2", None, True)
    assert not challenges.change(homework.id, private=False).private
    assert challenges.close(homework.id).status == "closed"
    assert next(challenges.progress()).begun == 1
    assert next(challenges.standings(homework.id)).points == 200
    assert next(challenges.results(homework.id, round=2)).status == "won"
    assert next(
        challenges.report(homework.id, first_round=2, last_round=2, keep_place=True)
    ).guesses == ["milk"]
    assert b"Otter,2,milk,won" in challenges.report_csv(homework.id)
    assert b"Otter,200" in challenges.standings_csv(homework.id)
    for download in challenges.players_xlsx, challenges.report_xlsx, challenges.standings_xlsx:
        assert "Otter" in list(load_workbook(BytesIO(download(homework.id))).active.values)[1]
    games = challenges.enter_many(challenges.create("number", rounds=3, separate=True).id, 2)
    moved, refused = parlour.guess_many(zip(games, (50, "fifty"), strict=True))
    assert (moved.round, moved.turns[0].guess) == (2, 50)
    assert (refused.code, refused.status) == ("invalid_guess", 422)


def keep_a_class(parlour, pupil):
    groups, challenges = parlour.groups, parlour.challenges
    year = groups.create("4", "class", ["Otter"], language="es")
    year = groups.change(year.id, name="Year 4", gentle=False, language="fr")
    (wren,) = groups.add_members(year.id, ["Otter", "Wren"]).added
    assert groups.change_member(year.id, wren.member, name="Jay", removed=True).removed
    otter = groups.replace_member_code(year.id, next(groups.members(year.id)).member)
    week = challenges.copy(
        challenges.create("wheel", secret="tee", group=year.id).id, group=year.id
    )
    assert (
        challenges.change_round(week.id, 1, secret="tea", void=False, ends_at=None).corrections == 1
    )
    assert pupil.challenges.join(otter.code).group.name == groups.get(year.id).name
    pupil.guess(pupil.challenges.enter(week.id), "tee")
    assert next(pupil.groups.practice_words(year.id)).wrong == ["tee"]
    assert next(groups.hardest_words(year.id)).members == 1
    assert pupil.guess(pupil.groups.practise(year.id), "tea").status == "won"
    assert challenges.give_retry(week.id, otter.member, 1).round == 1
    tomorrow = datetime.now(UTC) + timedelta(days=1)
    assert challenges.change_player(week.id, otter.member, ends_at=tomorrow, removed=False).ends_at
    assert [each.name for each in challenges.players(week.id, removed=True)] == []
    assert [row.rounds for row in groups.marks(year.id)] == [len(list(groups.challenges(year.id)))]
    assert b"Otter" in groups.marks_csv(year.id)
    assert load_workbook(BytesIO(groups.marks_xlsx(year.id))).active["A2"].value == "Otter"

    night = challenges.close(challenges.create("number").id)
    friends = groups.create("Fridays", "friends", nickname="Host", challenge=night.id)
    assert pupil.groups.join(friends.id, groups.replace_code(friends.id).code, "Otter").added
    assert [row.points for row in pupil.dailies.week(friends.id, "2026-01-05")] == [0, 0]
    groups.delete(year.id)
    assert [group.name for group in pupil.groups.list()] == ["Fridays"]


def host(parlour, guest):
    challenges = parlour.challenges
    first = challenges.create("number", secrets=[7, 9], pace="live", seconds=60, auto_close=False)
    challenges.open_round(first.id, 1)
    for game in guest.challenges.live_games(first.id):
        assert guest.guess(game, 7).status == ("won" if game.round == 1 else "playing")
        assert challenges.close_round(first.id, game.round).round.secret == [7, 9][game.round - 1]
        challenges.open_round(first.id, 2)
    second = challenges.create("wheel", pace="live", follows=first.id)
    assert challenges.reveal(second.id).author_knows
    with closing(guest.challenges.watch(first.id, standings=True)) as events:
        assert next(events).next == second.id
        assert [(row.won, row.live_game.tries) for row in next(events).items] == [(1, 1)]


def put_on_a_show(parlour, guest):
    shows, family = parlour.shows, parlour.groups.create("Family", "friends", ["Gran"])
    teams = shows.create(group=family.id, rounds=1, pack="house-for-children", seconds=60)
    assert len(shows.draw_teams(teams.id, ["Otters", "Herons"]).seats) == 2
    assert shows.close(teams.id).status == "over"
    shows.delete(shows.create(follows=teams.id, language="en").id)
    assert [each.id for each in shows.list(family.id)] == [teams.id]

    show = shows.create(secrets=["Año"], extra_keys="ñ", bonus=False, seats=[{"name": "Gran"}])
    cog = shows.take_seat(show.id, "Cog", computer="easy", no_bankrupt=True, free_vowels=True)
    cog = cog.seats[1].id
    shows.change_seat(show.id, cog, name="C", computer="hard", no_bankrupt=False, free_vowels=False)
    shows.change_seat(show.id, show.seats[0].id, host_only=True)
    shows.remove_seat(show.id, cog)
    guest.shows.take_seat(guest.challenges.join(show.code).show.id, "Script")
    shows.hurry(show.id)
    shows.move(shows.start(show.id), "pass")
    for turn in guest.shows.turns(show.id):
        guest.shows.move(turn, "solve", "año")
    assert [seat.bank for seat in shows.get(show.id).seats] == [0, 1000]


def leave(parlour, name):
    issued = parlour.account.create_token("laptop")
    assert issued.token not in repr(issued)
    assert [token.name for token in parlour.account.tokens()] == ["laptop"]
    parlour.account.revoke_token(issued.id)
    assert list(parlour.account.tokens()) == []
    parlour.account.change_password(PASSWORD, "another password")
    parlour.account.log_out()
    assert parlour.account.whoami() is None
    assert parlour.account.log_in(name, "another password", bring_guest=True).bot
    parlour.account.delete("another password")
    with pytest.raises(Refused):
        parlour.scores(name)


@pytest.fixture(scope="module")
def requests(server, tmp_path_factory):
    """Everything that the client sends in one player's life."""
    transport, name = RecordingTransport(), unused_name()
    with Client(server.url, transport=transport, language="en") as parlour:
        play(parlour)
        guest = parlour.account.me()
        assert parlour.challenges.join(parlour.account.device_code().code).name == guest.username
        assert parlour.account.sign_up(name, PASSWORD, bot=True).id == guest.id
        look_around(parlour, name)
        share(parlour, name, tmp_path_factory.mktemp("pack") / "words.csv")
        with Client(server.url, transport=transport) as pupil:
            teach(parlour, pupil)
            keep_a_class(parlour, pupil)
        with Client(server.url, transport=transport) as guest:
            host(parlour, guest)
            put_on_a_show(parlour, guest)
        play_a_daily(parlour)
        leave(parlour, name)
    return transport.requests


def test_the_clients_language_is_sent_as_accept_language(requests):
    assert requests[0].headers["Accept-Language"] == "en"


def inputs_of(request):
    names = {*request.url.params, *map(str.lower, request.headers)}
    if request.headers.get("Content-Type") == "application/json":
        return names | set(json.loads(request.content))
    return names | set(re.findall(r'; name="(\w+)"', request.content.decode("latin-1")))


@pytest.mark.parametrize("name", OPERATIONS)
def test_the_client_can_call_every_operation_with_every_input(requests, name):
    method, path, operation = OPERATIONS[name]
    # Where a literal path fits, as /users/me/scores does, the templated one is not meant.
    sent = [
        request
        for request in requests
        if request.method == method
        and re.fullmatch(re.sub(r"{\w+}", "[^/]+", path), request.url.path)
        and (request.url.path == path or request.url.path not in DOCUMENT["paths"])
    ]
    assert sent

    offered = {
        each["name"].lower() for each in operation.get("parameters", ()) if each["in"] != "path"
    }
    for schema in references(operation.get("requestBody")):
        offered |= set(SCHEMAS[schema]["properties"])
    used = set().union(*map(inputs_of, sent))
    assert offered - used - FOR_BROWSERS <= {"cursor"}  # Paging has its own test.
    assert ("idempotency-key" in used) == ("idempotency-key" in offered)
