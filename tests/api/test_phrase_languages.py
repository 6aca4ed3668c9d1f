"""The language of the phrases, which is not that of the prose."""

import pytest
from sqlmodel import select

from parlour.features.packs import builtin
from parlour.features.packs.tables import PackNotesRow
from parlour.features.sessions.tables import SessionRow
from parlour.games.languages import PHRASE_LANGUAGES
from parlour.kit import i18n
from support.api import ApiUser, ok, refused
from support.apps import connected
from support.challenges import Challenge, column
from support.dailies import enter, secret_of
from support.groups import Group
from support.shows import Show

SPANISH = ["Año nuevo", "Buenos días", "Hasta luego", "Poco a poco"]
FILES = {
    "en/sayings.csv": ["Better late than never,Saying,yes,", "Easy does it,Saying,no,"],
    "en/pictures-animals.csv": ["Zebra,Animal pictures,yes,🦓"],
    "es/sayings.csv": [f"{text},Dichos,{'yes' if 'ñ' in text else 'no'}," for text in SPANISH],
    "es/pictures-animals.csv": ["Araña,Animales,yes,🕷️"],
}
COG = {"name": "Cog", "computer": "easy"}


@pytest.fixture
def app(new_app, tmp_path, monkeypatch):
    for name, rows in FILES.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text("\n".join(["phrase,category,children,clue", *rows]), "utf-8")
    monkeypatch.setattr(builtin, "HOUSE", tmp_path)
    app = new_app(rate_limits=False)
    app.clock.set("2027-01-04T12:00Z")
    return app


def daily_phrase(player, language):
    return player.all_of("/dailies", language=language)[1]


def win(app, player, language):
    daily = daily_phrase(player, language)
    return player.play(enter(player, daily).json(), secret_of(app, daily))


def test_a_game_has_its_languages_phrases_and_keys_and_only_english_is_ranked(guest):
    games = [guest.forfeit(guest.start("wheel", language="es")) for _ in SPANISH]
    assert sorted(column(games, "secret")) == SPANISH
    assert set(column(games, "language", "ranked")) == {("es", False)}
    assert "".join(games[0]["board"]["keys"]) == PHRASE_LANGUAGES["es"].keys
    assert guest.start("number", language="es")["ranked"]
    guest.headers["Accept-Language"] = "es"
    assert column([guest.start("wheel")], "language", "ranked") == [("en", True)]


def test_an_unknown_language_is_refused_with_those_that_there_are(member):
    for response in (
        member.post("/sessions", json={"game": "wheel", "language": "xx"}),
        member.post("/challenges", json={"game": "wheel", "language": "xx"}),
        member.post("/shows", json={"language": "xx"}),
        member.post("/groups", json={"name": "4", "kind": "class", "language": "xx"}),
        member.get("/packs?language=xx"),
        member.get("/dailies?language=xx"),
        member.upload(b"Tea", language="xx"),
    ):
        assert "en, es, fr" in refused(response, 422, "invalid_request")["detail"]


def test_the_houses_packs_are_listed_by_language_and_your_own_always(member):
    own = ok(member.upload(b"Bonjour", language="fr"), 201)
    assert column(member.all_of("/packs", language="es"), "id", "name", "size", "language") == [
        (own["id"], "words", 1, "fr"),
        ("house-es-for-children", "For children", 1, "es"),
        ("house-es-pictures-animals", "Animales", 1, "es"),
        ("house-es-sayings", "Dichos", 4, "es"),
    ]
    assert column(member.all_of("/packs"), "language") == ["fr", "en", "en", "en"]


def test_a_picture_is_played_only_when_its_pack_is_named(guest):
    assert "Zebra" not in {guest.forfeit(guest.start("wheel"))["secret"] for _ in range(3)}
    too_long = guest.post("/shows", json={"language": "es", "rounds": 4})
    assert "only 4" in refused(too_long, 422, "invalid_request")["detail"]
    game = guest.start("wheel", pack="house-es-pictures-animals")
    assert (game["language"], game["board"]["clue"]) == ("es", "🕷️")
    assert ok(guest.get("/packs/house-pictures-animals"))["pictures"]


def test_files_of_the_servers_own_replace_only_the_english_house(app, tmp_path):
    (file := tmp_path / "es-words.txt").write_text("Tea leaves\nCold milk")
    house = builtin.load_builtin_packs([file])
    assert house.find("house-es-words").language == "en"
    assert len(house.all_phrases) == 2
    assert len(house.of("es").all_phrases) == 4


def test_a_packs_own_language_wins_and_outlasts_a_new_file(member):
    pack = ok(member.upload("Tschüss".encode()), 201)["id"]
    assert ok(member.patch(f"/packs/{pack}", json={"language": "de"}))["language"] == "de"
    ok(member.put(f"/packs/{pack}", files={"file": ("new.txt", "Grüße".encode())}))
    assert "ß" in member.start("wheel", pack=pack, language="es")["board"]["keys"]
    assert Challenge(member, pack=pack, language="es").made["language"] == "de"
    assert Show(member, pack=pack, rounds=1, bonus=False).made["language"] == "de"


def test_copies_corrections_practice_and_playing_again_keep_the_language(member):
    homework = Challenge(member, secrets=["niño"], language="es", roster=["Ada"])
    group = ok(member.get(f"/groups/{homework.made['group']}"))
    assert group["language"] == "es"
    assert ok(member.post(f"{homework.path}/copies", json={}), 201)["language"] == "es"
    ok(member.patch(f"{homework.path}/rounds/1", json={"secret": "niña"}))
    (ada,) = member.all_of(f"{homework.path}/players")
    pupil = ApiUser(member.url, ok(member.post("/join", json={"code": ada["code"]}))["token"])
    assert pupil.forfeit(enter(pupil, homework.made).json())["language"] == "es"
    assert "Ñ" in ok(pupil.post(f"/groups/{group['id']}/practice"), 201)["board"]["keys"]
    assert column(member.all_of(f"/groups/{group['id']}/practice"), "language") == ["es"]
    assert Challenge(member, follows=homework.id).made["language"] == "es"


def test_a_show_that_follows_keeps_the_language_unless_given_another(guest):
    first = Show(guest, pack="house-es-sayings", rounds=1).close()
    second = Show(guest, follows=first["id"]).close()
    third = Show(guest, follows=second["id"], language="en").made
    assert column([first, second, third], "language") == ["es", "es", "en"]


def test_a_group_has_a_language(member):
    assert Group(member).made["language"] == "en"
    group = Group(member, language="ar")
    assert ok(member.patch(group.path, json={"name": "5"}))["language"] == "ar"
    assert ok(member.patch(group.path, json={"language": "ko"}))["language"] == "ko"


@pytest.mark.parametrize(("language", "phrase"), [("ar", "صباح الخير"), ("ko", "안녕하세요")])
def test_the_computer_says_why_it_does_not_play_arabic_or_korean(guest, language, phrase):
    nightmare = {"game": "wheel", "mode": "nightmare", "template": "___", "language": language}
    show = {"secrets": [phrase], "bonus": False, "seats": [COG], "language": language}
    for response in guest.post("/sessions", json=nightmare), guest.post("/shows", json=show):
        assert "knows no words" in refused(response, 422, "invalid_request")["detail"]


@pytest.mark.both_databases
def test_each_language_has_its_own_daily_phrase_and_a_streak_survives_a_change(app, guest):
    english, spanish = (guest.all_of("/dailies", language=tag) for tag in ("en", "es"))
    assert [one == other for one, other in zip(english, spanish, strict=True)] == [
        True,
        False,
        True,
    ]
    assert secret_of(app, spanish[1]) in SPANISH
    win(app, guest, "es")
    app.clock.advance(days=1)
    win(app, guest, "en")
    assert guest.all_of("/users/me/dailies")[1]["current_streak"] == 2


@pytest.mark.both_databases
def test_only_a_days_first_phrase_counts_for_streaks_the_calendar_and_the_week(app, guest):
    friends = Group(guest, kind="friends", nickname="Otter")
    lost = guest.forfeit(enter(guest, daily_phrase(guest, "es")).json())
    assert win(app, guest, "en")["points"] == 200
    record = guest.all_of("/users/me/dailies")[1]
    assert (record["played"], record["won"], record["current_streak"]) == (1, 0, 0)
    assert column([record["today"]], "session", "language") == [(lost["id"], "es")]
    assert ok(guest.get("/users/me/dailies/calendar"))["items"] == [record["today"]]
    (row,) = guest.all_of(f"{friends.path}/week")
    assert (row["points"], column(row["days"][0]["games"], "squares")) == (0, [lost["squares"]])


@pytest.fixture
def shouting(monkeypatch):
    """Stands in for the catalogues: whatever leaves as a message is in capitals."""

    def translate(text):
        return text.upper() if isinstance(text, i18n.Message) else text

    return lambda: monkeypatch.setattr(i18n, "translate", translate)


def test_a_remark_is_stored_as_a_key_and_translated_for_each_reader(app, guest, shouting):
    game = guest.play(guest.start("number", secret=73), 50, 20)
    with connected(app.database_url) as connection:
        stored = connection.scalar(select(SessionRow.play))["turns"][1]["remark"]["text"]
    english = game["turns"][1]["remark"]["text"]
    assert (stored["values"], stored["key"].format(number=50)) == ({"number": 50}, english)
    shouting()
    assert guest.reload(game)["turns"][1]["remark"]["text"] == english.upper()


def test_a_packs_notes_are_stored_as_keys_even_after_an_edit(app, member, shouting):
    path = "/packs/" + ok(member.upload(b"Tea leaves\n12345\nCold milk"), 201)["id"]
    left_out = ok(member.get(f"{path}/contents"))["left_out"]
    ok(member.patch(path, json={"phrases": [{"text": "Tea"}], "left_out": left_out}))
    with connected(app.database_url) as connection:
        assert "key" in connection.scalar(select(PackNotesRow.left_out))["lines"][0]["reason"]
    shouting()
    assert ok(member.get(f"{path}/contents"))["left_out"]["lines"][0]["reason"].isupper()


def test_a_preview_offers_no_key_that_its_language_has_already(guest):
    file = {"file": ("words.txt", "niño\nárbol".encode())}
    preview = ok(guest.post("/lists/preview", files=file, data={"language": "es"}))
    assert (preview["accented"], "Ñ" in preview["board"]["keys"]) == ("Á", True)


def test_a_line_with_commas_among_single_words_is_a_doubt(guest):
    file = {"file": ("words.txt", "1. niño\n2. árbol\n3. pingüino\n4. cigüeña, año".encode())}
    lines = ok(guest.post("/lists/preview", files=file))["lines"]
    doubtful = [(line["text"], line["played"]) for line in lines if line["doubt"]]
    assert doubtful == [("cigüeña, año", True)]
