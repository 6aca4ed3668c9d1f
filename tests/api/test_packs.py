from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import islice, product
from string import ascii_lowercase
from threading import Event

import pytest

from parlour.features.lists.uploads import SMALL_FILE_BYTES
from parlour.features.packs import preparing
from parlour.features.packs.builtin import HOUSE, load_builtin_packs
from parlour.games.letters import keyboard_for, keys_of
from parlour.kit.executors import Executor
from parlour.kit.fair_queue import FairQueue
from support.api import at_once, ok, refused
from support.servers import wait_until


def own_packs(player):
    return [pack for pack in player.all_of("/packs") if not pack["house"]]


def words(count):
    return "\n".join(map("".join, islice(product(ascii_lowercase, repeat=4), count))).encode()


def test_a_house_pack_can_be_played_by_its_id_and_not_read_or_deleted(guest):
    pack = guest.all_of("/packs", limit=3)[-1]
    assert pack["house"]
    assert guest.start("wheel", pack=pack["id"])["pack"] == pack["id"]
    refused(guest.get(f"/packs/{pack['id']}/phrases"), 404, "not_found")
    refused(guest.delete(f"/packs/{pack['id']}"), 404, "not_found")


@pytest.mark.both_databases
def test_an_upload_reports_what_was_skipped_and_guessed_and_keeps_the_files_order(member):
    pack = ok(member.upload("Größe\n1984\nBär\nsüß\n".encode("cp1252"), "Week 12.txt"), 201)
    assert (pack["name"], pack["size"]) == ("Week 12", 3)
    assert [skip["line"] for skip in pack["skipped"]] == [2]
    assert "1252" in pack["warnings"][0]
    phrases = member.all_of(f"/packs/{pack['id']}/phrases", limit=2)
    assert [phrase["text"] for phrase in phrases] == ["Größe", "Bär", "süß"]


@pytest.mark.both_databases
def test_anybody_with_the_id_plays_a_pack_and_only_its_owner_reads_or_deletes_it(member, guest):
    pack = ok(member.upload(b"phrase,category\nPlain sailing,Sea\n"), 201)
    game = guest.start("wheel", pack=pack["id"])
    assert (game["ranked"], game["board"]["category"]) == (False, "Sea")
    assert ok(guest.get(f"/packs/{pack['id']}")) == own_packs(member)[0]
    assert own_packs(guest) == []
    refused(guest.get(f"/packs/{pack['id']}/phrases"), 404, "not_found")
    refused(guest.delete(f"/packs/{pack['id']}"), 404, "not_found")
    refused(guest.upload(b"Plain sailing"), 403, "account_required")


@pytest.mark.both_databases
def test_a_game_outlives_its_deleted_pack(member, guest):
    pack = ok(member.upload(b"Plain sailing"), 201)["id"]
    game = guest.start("wheel", pack=pack)
    ok(member.delete(f"/packs/{pack}"), 204)
    refused(guest.post("/sessions", json={"game": "wheel", "pack": pack}), 404, "not_found")
    assert guest.play(game, "plain sailing")["status"] == "won"


def test_with_an_extra_key_n_does_not_uncover_the_tilde(member):
    pack = ok(member.upload("año".encode(), extra_keys="n\u0303, ü"), 201)["id"]
    game = member.play(member.start("wheel", pack=pack), "n")
    assert game["board"]["template"] == "___"
    assert "MNÑOPQRSTUÜV" in "".join(game["board"]["keys"])
    assert member.play(game, "ñ")["board"]["template"] == "_ñ_"


def test_markup_in_a_phrase_category_or_name_comes_back_as_the_same_text(member):
    markup = "<script>alert('x')</script>"
    pack = ok(member.upload(f"phrase\tcategory\n{markup}\t{markup}".encode(), name=markup), 201)
    game = member.forfeit(member.start("wheel", pack=pack["id"]))
    assert [pack["name"], game["secret"], game["board"]["category"]] == [markup] * 3


def test_an_ambiguous_file_stores_nothing_until_a_column_is_chosen(member):
    table = b"perro,dog\ngato,cat\ncaballo,horse\n"
    assert "column" in refused(member.upload(table, "a.csv"), 422, "unreadable_pack")["detail"]
    assert own_packs(member) == []
    pack = ok(member.upload(table, "a.csv", phrase_column="2", name="", encoding=""), 201)
    assert member.all_of(f"/packs/{pack['id']}/phrases")[0]["text"] == "dog"


@pytest.mark.parametrize("fields", [{"colour": "red"}, {"name": "\a"}, {"name": "x" * 81}])
def test_a_bad_form_field_is_named(member, fields):
    problem = refused(member.upload(b"Plain sailing", **fields), 422, "invalid_request")
    assert problem["errors"][0]["field"] in fields


def test_a_form_with_no_file_or_a_broken_one_is_an_invalid_request(member):
    refused(member.post("/packs", data={"name": "Empty"}), 422, "invalid_request")
    broken = {"Content-Type": "multipart/form-data; boundary=x"}
    refused(member.post("/packs", content=b"nonsense", headers=broken), 422, "invalid_request")


@pytest.mark.slow
def test_a_pack_holds_100_000_phrases_and_5_mib_and_no_more(member):
    for too_much in (words(100_001), b"a" * (5 * 2**20 + 1), b"a" * (6 * 2**20)):
        refused(member.upload(too_much), 413, "too_large")
    assert own_packs(member) == []
    pack = ok(member.upload(words(100_000)), 201)
    assert pack["size"] == 100_000
    assert member.start("wheel", pack=pack["id"])["board"]["template"] == "____"
    assert member.get(f"/packs/{pack['id']}/phrases.csv").content.count(b"\n") == 100_001


@pytest.mark.both_databases
def test_an_account_holds_twenty_packs(member):
    for _ in range(17):
        ok(member.upload(b"Plain sailing"), 201)
    answers = at_once([partial(member.upload, b"Plain sailing")] * 6)
    assert sorted(answer.status_code for answer in answers) == [201] * 3 + [409] * 3


@pytest.mark.parametrize("size", [1, 2, 7])
@pytest.mark.both_databases
def test_a_player_meets_every_phrase_before_any_again_and_none_again_soon(member, size):
    pack = ok(member.upload(words(size)), 201)["id"]
    met = [member.forfeit(member.start("wheel", pack=pack))["secret"] for _ in range(size * 3)]
    assert len(set(met[:size])) == size
    span = size // 2 + 1
    assert all(len(set(met[n : n + span])) == span for n in range(len(met) - span + 1))


@pytest.mark.parametrize(
    "sent",
    [
        {"files": {"file": (None, "words.txt")}},
        {"files": {"file": b"apple"}, "headers": {"Content-Type": "application/json"}},
        {"content": b"apple"},
        {"json": {"file": "apple"}},
    ],
)
def test_an_upload_that_brings_no_file_is_told_how_to_send_one(member, sent):
    assert "-F file=@" in refused(member.post("/packs", **sent), 422, "invalid_request")["detail"]


def test_of_two_files_sent_at_once_neither_is_dropped_in_silence(member):
    response = member.post("/packs", files=[("file", b"apple"), ("file", b"pear")])
    assert "one file" in refused(response, 422, "invalid_request")["detail"]
    assert own_packs(member) == []


@pytest.mark.parametrize("padding", [0, SMALL_FILE_BYTES], ids=["small", "large"])
def test_one_users_many_uploads_neither_shut_anothers_out_nor_all_go_first(
    new_app, monkeypatch, padding
):
    order, release, read_file = [], Event(), preparing.read_file

    def held_read(data, options):
        release.wait()
        order.append(data.strip())
        return read_file(data.strip(), options)

    def watched_turn(queue, requester, *delay):
        asked.append(requester.id)
        return turn(queue, requester, *delay)

    asked, turn = [], FairQueue.turn
    # One thread stands in for the processes too, so that the order of the reads can be seen.
    monkeypatch.setattr("parlour.app.Executor", partial(Executor, at_once=1))
    monkeypatch.setattr(Executor, "in_process", Executor.in_thread)
    monkeypatch.setattr(preparing, "read_file", held_read)
    monkeypatch.setattr(FairQueue, "turn", watched_turn)
    app, spaces = new_app(), b" " * padding
    greedy, other = app.member(), app.member()
    with ThreadPoolExecutor(18) as threads:
        try:
            theirs = [threads.submit(greedy.upload, b"Theirs" + spaces) for _ in range(17)]
            wait_until(lambda: greedy.user["id"] in asked, "their first upload")
            mine = threads.submit(other.upload, b"Mine" + spaces)
            wait_until(lambda: mine.done() or other.user["id"] in asked, "the other's upload")
        finally:
            release.set()
    ok(mine.result(), 201)
    assert {upload.result().status_code for upload in theirs} == {201}
    assert (order.index(b"Mine"), len(order)) == (1, 18)


def test_the_house_has_two_thousand_different_phrases_and_a_pack_of_those_for_children(guest):
    house = load_builtin_packs([])
    by_kind = {id: pack for id, pack in house.packs.items() if id != "house-for-children"}
    kinds = [pack for pack in by_kind.values() if not pack.pictures]
    files = [HOUSE / "en" / f"{id[6:]}.csv" for id, pack in by_kind.items() if not pack.pictures]
    spelt = [keys_of(phrase.text) for pack in kinds for phrase in pack.phrases]
    assert len(spelt) == len(set(spelt)) == len(house.all_phrases) >= 2000
    assert all(phrase.category and keyboard_for(phrase.text) for phrase in house.all_phrases)
    assert house.all_phrases == load_builtin_packs(files).all_phrases  # by the list reader
    for phrase in house.packs["house-same-letter"].phrases:
        assert len({word[0] for word in phrase.text.lower().split()}) == 1, phrase
    assert 500 < ok(guest.get("/packs/house-for-children"))["size"] < len(spelt) * 2 / 3
