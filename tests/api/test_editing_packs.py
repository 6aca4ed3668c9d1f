import csv
from functools import partial
from io import StringIO

import pytest

from support.api import at_once, ok, refused
from support.challenges import Challenge, column

WEEK = b"Week 12\n\nword,hint,notes\nnecesary,Needed,two s\n1984,A year,\nrhythm,The beat,no vowel"


class OwnPack:
    def __init__(self, owner, content, **fields):
        self.owner = owner
        self.made = ok(owner.upload(content, **fields), 201)
        self.id = self.made["id"]
        self.path = f"/packs/{self.id}"

    def replace(self, content, key=None, **fields):
        headers = {"Idempotency-Key": key} if key else {}
        return self.owner.put(self.path, files={"file": content}, data=fields, headers=headers)

    def edit(self, *texts, key=None, **fields):
        phrases = {"phrases": [{"text": text} for text in texts]} if texts else {}
        headers = {"Idempotency-Key": key} if key else {}
        return self.owner.patch(self.path, json=phrases | fields, headers=headers)

    def contents(self):
        return ok(self.owner.get(f"{self.path}/contents"))

    def texts(self):
        return column(self.contents()["phrases"], "text")

    def deal(self, player):
        return player.forfeit(player.start("wheel", pack=self.id))["secret"]


def numbered(word, count):
    return "\n".join(f"{word} {n}" for n in range(count)).encode()


@pytest.mark.both_databases
def test_what_was_left_out_is_kept_with_the_pack_and_follows_its_phrases_through_edits(member):
    pack = OwnPack(member, WEEK)
    left_out = pack.contents()["left_out"]
    assert left_out == pack.made["left_out"]
    assert column(pack.made["skipped"], "line") == [5]
    assert column(left_out["lines"], "line", "reason", "text", "clue") == [
        (1, "It was taken for a title.", "Week 12", None),
        (3, "It was taken for the header.", "word", "hint"),
        (5, "It has no letters.", "1984", "A year"),
    ]
    assert column(left_out["columns"], "header", "cells") == [("notes", ["two s", "no vowel"])]

    ok(pack.edit("island", "rhythm", "necesary"))
    kept = pack.contents()["left_out"]
    assert kept["lines"] == left_out["lines"]
    assert kept["columns"][0]["cells"] == ["", "no vowel", "two s"]
    assert ok(member.get("/users/me/export"))["packs"][0]["left_out"] == kept

    refused(pack.edit("island", left_out=kept), 422, "invalid_request")
    ok(pack.edit("island", left_out={"lines": [], "columns": []}))
    assert pack.contents()["left_out"] == {"lines": [], "columns": []}


@pytest.mark.both_databases
def test_a_replaced_pack_keeps_its_id_and_settings_and_what_was_dealt_keeps_its_words(
    member, guest
):
    pack = OwnPack(member, b"necesary", name="Week 12", extra_keys="Ñ", accents_count=True)
    game, challenge = guest.start("wheel", pack=pack.id), Challenge(member, pack=pack.id)
    replaced = ok(pack.replace(b"necessary"))
    assert replaced == pack.made | {"version": 1}
    assert pack.deal(guest) == "necessary"
    assert guest.forfeit(game)["secret"] == challenge.give_up(guest)["secret"] == "necesary"

    changed = ok(pack.replace(b"ab\ncd", name="Week 13", extra_keys="", accents_count=False))
    settings = column([changed], "name", "size", "extra_keys", "accents_count")
    assert settings == [("Week 13", 2, "", False)]


def test_a_change_that_fails_or_is_a_strangers_changes_nothing(app, member):
    pack = OwnPack(member, WEEK)
    before = pack.contents()
    refused(pack.replace(b"%PDF-1.7", name="Other"), 422, "unreadable_pack")
    problem = refused(pack.edit("fine", "Fine!", name="Other"), 422, "invalid_request")
    assert problem["errors"] == [
        {"field": "phrases.1.text", "message": "Line 2 cannot be played. It repeats line 1."}
    ]
    refused(pack.edit(phrases=[]), 422, "invalid_request")
    refused(pack.edit(phrases=[{"text": "ab", "clue": "x" * 201}]), 422, "invalid_request")

    pack.owner = app.member()
    for answer in (pack.replace(b"mine"), pack.edit("mine")):
        refused(answer, 404, "not_found")
    for part in ("contents", "phrases.csv"):
        refused(pack.owner.get(f"{pack.path}/{part}"), 404, "not_found")
    pack.owner = member
    assert pack.contents() == before


@pytest.mark.both_databases
def test_of_changes_to_one_version_only_one_is_saved(member):
    pack = OwnPack(member, b"apple")
    words = ["pear", "plum", "lime", "kiwi"]
    changes = [partial(pack.edit, word, version=0) for word in words[:2]]
    changes += [partial(pack.replace, word.encode(), version=0) for word in words[2:]]
    answers = at_once(changes)
    (winner,) = (n for n, answer in enumerate(answers) if answer.is_success)
    assert pack.texts() == [words[winner]]
    for answer in answers[:winner] + answers[winner + 1 :]:
        refused(answer, 409, "stale_pack")


def test_a_change_whose_answer_was_lost_counts_once(member):
    pack = OwnPack(member, b"apple")
    assert ok(pack.edit("pear", version=0, key="a")) == ok(pack.edit("pear", version=0, key="a"))
    replace = partial(pack.replace, b"plum", version=1, key="b")
    assert ok(replace()) == ok(replace())
    refused(pack.replace(b"lime", version=1, key="b"), 422, "key_reused")
    assert (pack.texts(), pack.contents()["version"]) == (["plum"], 2)


@pytest.mark.both_databases
def test_an_edit_that_races_a_draw_breaks_neither(app, member):
    pack = OwnPack(member, numbered("long", 1200))
    lists = [b"short 0\nshort 1", numbered("long", 1200)]

    def edits():
        return [ok(pack.replace(lists[n % 2]))["size"] for n in range(8)]

    def draws(player):
        return [pack.deal(player).split()[0] for _ in range(10)]

    def challenges():
        made = [Challenge(member, pack=pack.id, rounds=2) for _ in range(5)]
        return [{each.give_up(member)["secret"][0] for _ in range(2)} for each in made]

    players = [partial(draws, app.guest()) for _ in range(2)]
    sizes, initials, *met = at_once([edits, challenges, *players])
    assert sizes == [2, 1200] * 4
    assert all(len(each) == 1 for each in initials)
    assert {word for words in met for word in words} <= {"long", "short"}


def test_after_an_edit_a_player_meets_every_phrase_of_the_new_list(member, guest):
    pack = OwnPack(member, numbered("old", 8))
    for _ in range(7):
        pack.deal(guest)
    ok(pack.replace(numbered("new", 8)))
    assert sorted(pack.deal(guest) for _ in range(8)) == pack.texts()


def test_a_large_pack_is_listed_across_its_blocks_and_only_its_settings_are_edited(member):
    pack = OwnPack(member, numbered("word", 2001))
    assert pack.contents()["phrases"] is None
    assert ok(pack.edit(name="Many", accents_count=True))["size"] == 2001
    listed = column(member.all_of(f"{pack.path}/phrases", limit=199), "text")
    assert listed == numbered("word", 2001).decode().split("\n")


def test_a_download_holds_no_formula_and_uploads_to_the_same_pack(member):
    pack = OwnPack(member, b"apple")
    phrases = [
        {"text": "=SUM(ab)", "category": "'=quoted", "clue": 'a;@b, "c"'},
        {"text": "1. <b>phrase</b> &amp;", "category": None, "clue": "-ing ____"},
        {"text": "# Learn these:", "category": "Días", "clue": None},
    ]
    ok(pack.edit(phrases=phrases))
    download = member.get(f"{pack.path}/phrases.csv")
    assert download.headers["content-type"] == "text/csv; charset=utf-8"
    assert download.content.startswith(b"\xef\xbb\xbf")
    assert list(csv.reader(StringIO(download.content.decode("utf-8-sig"))))[:2] == [
        ["phrase", "category", "clue", "extra_keys", "accents_count"],
        ["'=SUM(ab)", "''=quoted", 'a;\'@b, "c"', "", ""],
    ]
    assert OwnPack(member, download.content).contents()["phrases"] == phrases


@pytest.mark.parametrize("suffix", ["csv", "xlsx"])
def test_a_download_brings_its_settings_and_replacing_a_pack_with_it_loses_nothing(member, suffix):
    pack = OwnPack(member, WEEK, extra_keys="Ñ", accents_count=True)
    before, download = pack.contents(), member.get(f"{pack.path}/phrases.{suffix}").content
    assert before["left_out"]["columns"]
    ok(pack.replace(download))
    assert pack.contents() == before | {"version": 1}

    copy = OwnPack(member, download).contents()
    fields = ("phrases", "extra_keys", "accents_count")
    assert column([copy], *fields) == column([before], *fields)
    assert not OwnPack(member, download, accents_count=False).made["accents_count"]


def test_a_clue_reaches_the_board_from_a_pack_and_from_a_pasted_list(member, guest):
    table = "es\tnota\nárbol\tTiene hojas\nroble\tTiene hojas"
    pack = OwnPack(member, table.encode(), phrase_column="es", clue_column="nota")
    columns = {"phrase_column": "es", "clue_column": "2"}
    pasted = ok(member.post("/phrases/read", json={"text": table, **columns}))["phrases"]
    games = [guest.start("wheel", pack=pack.id)]
    for source in (
        {"pack": pack.id},
        {"pack": pack.id, "rounds": 2, "separate": True},
        {"secrets": pasted},
    ):
        games.append(Challenge(member, **source).play(guest))
    assert [game["board"]["clue"] for game in games] == ["Tiene hojas"] * 4


@pytest.mark.parametrize("accents_count", [False, True])
def test_where_accents_count_a_phrase_without_them_does_not_win(member, guest, accents_count):
    pack = OwnPack(member, "árbol".encode(), accents_count=accents_count)
    for game in guest.start("wheel", pack=pack.id), Challenge(member, pack=pack.id).play(guest):
        assert (guest.play(game, "arbol")["status"] == "won") is not accents_count
