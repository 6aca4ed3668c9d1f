import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import islice

import pytest

from client.transport import PASSWORD, rewrite_response, unused_name
from parlour.client import MastermindSession, NumberSession, Refused, Session, WheelSession


def test_importing_the_client_loads_nothing_of_the_server():
    script = "import sys, parlour.client; print(*sys.modules)"
    loaded = set(subprocess.check_output([sys.executable, "-c", script], text=True).split())
    assert {name.split(".")[1] for name in loaded if name.startswith("parlour.")} == {"client"}
    assert not loaded & {"fastapi", "starlette", "uvicorn", "sqlalchemy", "numpy"}


def test_each_game_comes_as_its_own_type_wherever_it_appears(parlour):
    started = [parlour.start(name) for name in ("number", "wheel", "mastermind")]
    types = [NumberSession, WheelSession, MastermindSession]

    assert [type(game) for game in started] == types
    assert [parlour.session(game.id) for game in started] == started
    assert list(parlour.sessions()) == started[::-1]
    export = parlour.account.export()
    assert {type(game) for game in export.sessions} == set(types)
    assert type(export).model_validate_json(export.model_dump_json()) == export


def test_a_turns_feedback_can_be_given_back_as_an_answer(parlour):
    asking = parlour.start("mastermind", mode="nightmare")
    judging = parlour.guess(parlour.start("mastermind", secret="rgby"), asking.question)
    feedback = judging.turns[0].feedback
    assert parlour.answer(asking, feedback).turns[0].feedback == feedback


def test_new_fields_levels_and_kinds_do_no_harm(parlour, transport):
    def from_the_future(game):
        game["turns"][0] |= {"remark": {"kind": "smug", "text": "Ha."}, "seconds": 3}
        return game | {"level": "fiendish", "weather": "fine", "board": game["board"] | {"mid": 1}}

    game = parlour.start("number", secret=75)
    transport.interceptors = [rewrite_response(from_the_future)]
    game = parlour.guess(game, 50)
    assert (game.level, game.turns[0].remark.kind, game.board.low) == ("fiendish", "smug", 51)


def test_a_game_that_is_newer_than_the_client_can_be_listed_and_played(parlour, transport):
    def as_noughts(game):
        return game | {"game": "noughts", "board": {"cells": 9}}

    parlour.start("number", secret=75)
    transport.interceptors = [
        rewrite_response(
            lambda page: page | {"items": [as_noughts(game) for game in page["items"]]}
        ),
        rewrite_response(as_noughts),
    ]
    (game,) = parlour.sessions()
    game = parlour.guess(game, 50)
    assert type(game) is Session
    assert (game.board, game.turns[0].feedback) == ({"cells": 9}, {"result": "too_low"})


def test_a_list_asks_for_each_page_only_when_it_is_reached(parlour, transport):
    parlour.account.sign_up(unused_name(), PASSWORD)
    texts = [f"word {number}" for number in range(450)]
    pack = parlour.packs.upload("\n".join(texts).encode())

    phrases = (phrase.text for phrase in parlour.packs.phrases(pack.id))
    assert transport.sent_to("/phrases") == []
    assert list(islice(phrases, 200)) == texts[:200]
    assert len(transport.sent_to("/phrases")) == 1
    assert list(phrases) == texts[200:]
    assert len(transport.sent_to("/phrases")) == 3


def test_open_routes_make_no_guest(parlour):
    assert [info.game for info in parlour.games()] == ["number", "wheel", "mastermind"]
    assert parlour.account.whoami() is None
    assert parlour.token is None


def test_threads_that_share_a_client_share_one_guest(parlour):
    with ThreadPoolExecutor(4) as threads:
        started = list(threads.map(parlour.start, ["number"] * 4))
    assert {game.id for game in parlour.sessions()} == {game.id for game in started}


def test_the_browsers_cookie_is_not_kept(parlour):
    parlour.account.become_guest()
    parlour.token = None
    assert parlour.account.whoami() is None


def test_an_id_stays_one_part_of_the_path(parlour):
    game = parlour.start("number")
    with pytest.raises(Refused) as raised:
        parlour.session(f"{game.id}?x=1")
    assert raised.value.code == "not_found"
