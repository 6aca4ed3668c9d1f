"""Setting a challenge of many rounds, and playing through it."""

import pytest

from parlour.features.challenges import rounds
from support.api import ok, refused
from support.challenges import Challenge, column

WORDS = ["tea", "milk", "sugar", "spoon", "saucer"]


def pack_of(member, words=WORDS):
    return ok(member.upload("\n".join(words).encode()), 201)["id"]


def secrets_met(challenge, player):
    return [challenge.give_up(player)["secret"] for _ in range(challenge.made["rounds"])]


@pytest.mark.both_databases
def test_a_player_is_led_through_the_rounds_in_order_and_ends_on_their_last_game(guest, member):
    phrase = {"text": " milk ", "category": "Drink", "clue": "From a cow"}
    homework = Challenge(member, title=" Week  1 ", secrets=["tea", phrase, "tea"])
    assert (homework.made["title"], homework.made["rounds"]) == ("Week 1", 3)
    first = homework.play(guest, "t")
    assert (first["round"], first["points"]) == (1, None)
    assert ok(homework.start(guest)) == first
    assert guest.play(first, "z", "tea")["points"] == 183
    second = homework.play(guest)
    assert (second["board"]["category"], second["board"]["clue"]) == ("Drink", "From a cow")
    assert guest.forfeit(second)["secret"] == "milk"
    last = homework.play(guest, "tea")
    assert (last["round"], last["status"], last["score"], last["points"]) == (3, "won", 0, 200)
    assert ok(homework.start(guest)) == last
    assert len(guest.all_of("/users/me/activity")) == 1
    (entry,) = guest.all_of("/users/me/entries")
    assert (entry["challenge"], entry["played"], entry["won"]) == (homework.made, 3, 2)


@pytest.mark.both_databases
def test_rounds_may_be_taken_in_any_order_and_none_is_skipped(guest, member):
    exam = Challenge(member, "number", secrets=[10, 20, 30, 40])
    under_way = exam.play(guest, round=3)
    exam.play(guest, 10, round=1)
    assert ok(exam.start(guest)) == under_way
    guest.forfeit(under_way)
    assert [exam.give_up(guest)["secret"] for _ in range(2)] == [20, 40]
    assert "round 4" in refused(exam.start(guest, round=5), 422, "invalid_request")["detail"]


@pytest.mark.both_databases
def test_everybody_meets_a_packs_words_once_each_even_after_it_is_deleted(app, member):
    pack = pack_of(member)
    too_many = member.post("/challenges", json={"game": "wheel", "pack": pack, "rounds": 6})
    assert "only 5" in refused(too_many, 422, "invalid_request")["detail"]
    homework = Challenge(member, pack=pack, rounds=5)
    ok(member.delete(f"/packs/{pack}"), 204)
    gone = member.post("/challenges", json={"game": "wheel", "pack": pack, "rounds": 2})
    refused(gone, 404, "not_found")
    first, second = (secrets_met(homework, app.guest()) for _ in range(2))
    assert first == second
    assert sorted(first) == sorted(WORDS)
    assert member.all_of(f"{homework.path}/secrets") == []


@pytest.mark.both_databases
def test_separate_secrets_differ_between_players_and_repeat_no_phrase(app, member):
    words = [first + second for first in "abcd" for second in "xyz"]
    pack = pack_of(member, words)
    exam = Challenge(member, pack=pack, rounds=12, separate=True)
    ok(member.delete(f"/packs/{pack}"), 204)
    first, second = (secrets_met(exam, app.guest()) for _ in range(2))
    assert first != second
    assert sorted(first) == sorted(second) == words
    for game in ("wheel", "mastermind"):
        exam = Challenge(member, game, rounds=4, separate=True)
        assert secrets_met(exam, app.guest()) != secrets_met(exam, app.guest())


@pytest.mark.both_databases
@pytest.mark.slow
def test_the_largest_challenge_can_be_set_and_its_last_round_played(member):
    secrets = [{"text": f"phrase number {n}", "clue": "c" * 200} for n in range(2000)]
    exam = Challenge(member, secrets=secrets, roster=[f"Pupil {n}" for n in range(500)])
    assert exam.give_up(exam.pupil("Pupil 499"), round=2000)["secret"] == "phrase number 1999"
    refused(member.post(f"{exam.path}/roster", json={"names": ["Late"]}), 409, "limit_reached")
    assert len(exam.csv("standings")) == 500


@pytest.mark.parametrize(
    ("body", "field"),
    [
        ({"rounds": 0}, "rounds"),
        ({"rounds": 2001}, "rounds"),
        ({"rounds": 2, "secret": "tea"}, "rounds"),
        ({"secrets": []}, "secrets"),
        ({"secrets": ["tea"], "secret": "tea"}, "secrets"),
        ({"secrets": ["tea"], "rounds": 1}, "secrets"),
        ({"secrets": ["tea"], "pack": "house-animals"}, "secrets"),
        ({"separate": True, "secret": "tea"}, "separate"),
        ({"separate": True, "secrets": ["tea"]}, "separate"),
        ({"title": "x" * 81}, "title"),
        ({"ends_at": "2020-01-01T00:00:00Z"}, "ends_at"),
        ({"ends_at": "0001-01-01T00:00:00+01:00"}, "ends_at"),
        ({"ends_at": "9999-12-31T23:59:59-01:00"}, "ends_at"),
        ({"ends_at": "2999-01-01T00:00:00"}, "ends_at"),
        ({"roster": []}, "roster"),
        ({"roster": ["Otter", " "]}, "roster.1"),
        ({"roster": ["Otter"] * 501}, "roster"),
    ],
)
def test_a_challenge_that_makes_no_sense_names_the_field(guest, body, field):
    answer = guest.post("/challenges", json={"game": "wheel", **body})
    assert column(refused(answer, 422, "invalid_request")["errors"], "field") == [field]


@pytest.mark.parametrize(
    "bad", ["1984", {"text": "1984"}, {"word": "tea"}, {"text": "tea", "clue": 1}]
)
def test_a_secret_that_cannot_be_played_is_named_by_its_number(guest, bad):
    answer = guest.post("/challenges", json={"game": "wheel", "secrets": ["tea", bad]})
    assert refused(answer, 422, "invalid_secret")["detail"].startswith("Secret 2: ")
    assert guest.all_of("/challenges") == []


def test_a_guest_may_set_50_rounds_and_no_roster(guest):
    for more in ({"rounds": 51}, {"secrets": [1] * 51}, {"roster": ["Otter"]}):
        refused(guest.post("/challenges", json={"game": "number", **more}), 403, "account_required")
    made = Challenge(guest, "number", rounds=50).made
    assert guest.all_of("/challenges") == [made]


def test_a_pasted_list_is_read_as_a_file_is(guest):
    read = ok(guest.post("/phrases/read", json={"text": "1. BMX\n2. año\n3. 1984\n"}))
    assert column(read["phrases"], "text") == ["BMX", "año"]
    assert column(read["skipped"], "line") == [3]


@pytest.mark.both_databases
def test_the_same_can_be_set_again_for_another_class(guest, member):
    first = Challenge(member, title="Week 1", secrets=WORDS, private=True, roster=["Otter"])
    first.close()
    again = ok(member.post(f"{first.path}/copies", json={}), 201)
    kept = ("title", "rounds", "private", "by_roster", "status")
    assert column([again], *kept) == [("Week 1", 5, True, False, "open")]
    assert column(member.all_of(f"/challenges/{again['id']}/secrets"), "secret") == WORDS
    assert (
        guest.forfeit(ok(guest.post(f"/challenges/{again['id']}/sessions"), 201))["secret"] == "tea"
    )
    assert column(first.players(), "name") == ["Otter"]


@pytest.mark.both_databases
def test_its_author_sees_how_far_the_players_have_got(member):
    homework = Challenge(member, secrets=["tea", "milk"])
    _, begun, finished = (homework.guest() for _ in range(3))
    homework.play(begun, "tea")
    secrets_met(homework, finished)
    assert member.all_of("/users/me/challenges") == [
        {"challenge": homework.made, "players": 3, "begun": 2, "finished": 1}
    ]


def test_what_is_said_of_a_pasted_list_speaks_of_no_file(guest):
    for body in [
        {"text": "otter - a river animal\nheron - a tall bird"},
        {"text": "otter, heron, stoat, vole"},
        {"text": "perro,dog\ngato,cat"},
        {"text": "word,kind\notter,animal", "phrase_column": "phrase"},
        {"text": '["otter", "heron"'},
        {"text": '{"words": ["otter"], "birds": ["heron"]}'},
        {"text": "1984"},
    ]:
        answer = guest.post("/phrases/read", json=body).json()
        said = [answer.get("detail"), *answer.get("warnings", ()), *answer.get("doubts", ())]
        assert "file" not in str(said)


def test_others_play_on_while_a_long_challenge_is_dealt(member, guest, monkeypatch):
    game, moves, deal = guest.start("number", secret=7), [], rounds.deal_drawn

    def deal_after_a_move(*arguments):
        moves.append(guest.guess(game, 50).status_code)
        return deal(*arguments)

    monkeypatch.setattr(rounds, "deal_drawn", deal_after_a_move)
    assert Challenge(member, "mastermind", rounds=200).made["rounds"] == 200
    assert moves == [200]


def test_a_long_challenge_that_is_sent_again_is_the_same_though_its_pack_has_gone(member):
    pack, key = ok(member.upload(b"otter\nheron"), 201), {"Idempotency-Key": "a-lost-answer"}
    body = {"game": "wheel", "pack": pack["id"], "separate": True}
    first = ok(member.post("/challenges", json=body, headers=key), 201)
    ok(member.delete(f"/packs/{pack['id']}"), 204)
    assert ok(member.post("/challenges", json=body, headers=key), 201) == first
