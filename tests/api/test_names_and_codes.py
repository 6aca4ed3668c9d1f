"""Names that can be seen and told apart, and codes that can go on a classroom's wall."""

import random
import re

import pytest

from parlour.features.memberships import codes
from support.api import ok, refused
from support.challenges import Challenge, column

INVISIBLE = "\u00ad\u200b\u2800\u3164\u115f\uffa0\u2060\ufe0f\u034f\u200d\U000e0041\U000e0100"


@pytest.mark.parametrize("name", [*INVISIBLE, INVISIBLE, "\u200b \u200b", "\u0301"], ids=ascii)
def test_a_name_that_draws_nothing_is_refused_wherever_it_is_given(member, guest, name):
    challenge, listed = Challenge(member), Challenge(member, roster=["Otter"])
    for answer in (
        challenge.enter(guest, name),
        challenge.start(guest, nickname=name),
        member.post(f"{listed.path}/roster", json={"names": [name]}),
        member.patch(listed.path_of("Otter"), json={"name": name}),
    ):
        assert "blank" in refused(answer, 422, "invalid_request")["detail"]


def test_a_name_that_looks_like_another_gets_a_number(member):
    twins = [
        *(f"Otter{each}" for each in INVISIBLE),
        "Ot\u00adter",
        "Otter \u200b",
        "Оttеr",
        "ΟΤΤΕR",
    ]
    challenge = Challenge(member)
    for name in ("Otter", *twins):
        challenge.guest(name)
    numbers = [name.rpartition(" ")[2] for name in column(challenge.players(), "name")]
    assert numbers == ["Otter", *(f"({number})" for number in range(2, len(twins) + 2))]


def test_joined_emoji_persian_and_other_scripts_stay_as_they_are_typed(member):
    names = ["👨\u200d👩\u200d👧", "❤\ufe0f", "علی\u200cرضا", "Вера", "Vera", "민준", "Zoë", "Zoe"]
    assert column(Challenge(member, roster=names).players(), "name") == names


def test_a_rename_cannot_be_undone_by_entering_again_nor_by_playing_again(app, member):
    first = Challenge(member, pace="live")
    pest = first.guest("Bum")
    for old, new in (("Bum", "Sam"), ("Sam", "Samuel")):
        ok(member.patch(first.path_of(old), json={"name": new}))
    ok(first.open_round(1))
    for challenge in (first, None):
        challenge = challenge or Challenge(member, follows=first.id)
        assert ok(challenge.enter(pest, "Bum"))["name"] == "Samuel"
        for answer in (
            challenge.enter(app.guest(), "b\u200bum"),
            challenge.start(app.guest(), nickname="BUM"),
        ):
            assert "Choose another" in refused(answer, 422, "invalid_request")["detail"]
        assert column(challenge.players(), "name") == ["Samuel"]


def test_no_code_reads_as_a_word_or_as_a_rude_one_without_its_vowels(monkeypatch):
    monkeypatch.setattr("secrets.randbelow", random.Random(24).randrange)
    made = " ".join(codes.new_code(codes.CHALLENGE_CODE_LENGTH) for _ in range(100_000))
    as_read = made.translate(str.maketrans("0134567890", "OIEASGTBGO"))
    assert re.findall("[AEIOUVY]|FCK|CNT|DCK|CCK|KKK|WTF|XXX|NGR|FGT|TWT|WNK|PRN", as_read) == []
    assert len(set(made.split())) > 99_000


def test_a_code_in_an_earlier_alphabet_still_opens_its_challenge(member, guest, monkeypatch):
    monkeypatch.setattr(codes, "new_code", lambda length: "A3E4YA")
    challenge = Challenge(member)
    assert ok(guest.post("/join", json={"code": "a3e-4ya"}))["challenge"]["id"] == challenge.id
