import pytest

from parlour.features.export import service
from parlour.features.export.schemas import Export
from support.api import ok
from support.challenges import Challenge, column

pytestmark = pytest.mark.both_databases


def test_an_export_of_many_chunks_is_one_document_of_the_published_shape(member):
    count = 2 * service.ROWS_A_READ + 1
    exam = Challenge(member, "number", rounds=count)
    games = ok(exam.start_many(member, 1, count))["items"]  # All have the same time.
    friends = Challenge(member, "number")
    ok(member.post(f"{friends.path}/players", json={"nickname": "Back row"}), 201)
    named = ok(friends.start(member), 201)
    words = [
        f"{a}{b}{c}"
        for a in "abcdefgh"
        for b in "ijklmnopqrstuvwxyz"
        for c in "aeioubcdfghjklmnprst"
    ]
    ok(member.upload("\n".join(words).encode()), 201)
    ok(member.upload(b'phrase,category,clue\nTea,Drinks,"A ""cuppa"""', "a.csv"), 201)

    answer = member.get("/users/me/export")
    export = ok(answer)
    assert Export.model_validate(export).model_dump(mode="json") == export
    assert "content-length" not in answer.headers
    assert sorted(column(export["sessions"], "id")) == sorted(column([*games, named], "id"))
    assert export["nicknames"] == {named["id"]: "Back row"}
    small, large = export["packs"]
    assert small["phrases"] == [{"text": "Tea", "category": "Drinks", "clue": 'A "cuppa"'}]
    assert column(large["phrases"], "text") == words
    assert column(export["challenges"], "id") == [exam.id, friends.id]
    assert len(export["entries"]) == 2


def test_a_new_guests_export_has_every_list_empty(guest):
    export = ok(guest.get("/users/me/export"))
    assert Export.model_validate(export).model_dump(mode="json") == export
    assert export["sessions"] == export["packs"] == export["challenges"] == []
