import json
import re
from http.server import BaseHTTPRequestHandler, HTTPServer
from threading import Thread

import pytest

from cli.terminals import CliUser

COLOUR = re.compile(r"\x1b\[(\d+;)*([349]\d|10\d)[;m]")
LEAVE_THE_STAGE = "\x1b[?1049l"


@pytest.fixture
def user(tmp_path, server):
    return CliUser(tmp_path, server.url)


def test_ctrl_c_gives_the_terminal_back_and_leaves_the_game_resumable(user):
    with user.at_a_terminal("play", "mastermind", "--secret", "rgby") as terminal:
        terminal.wait_for("Your code:")
        terminal.press("rrrr\n")
        terminal.wait_for("1 in place")
        terminal.wait_for("Your code:")
        terminal.press("\x03")
        assert terminal.wait_for_exit() == 130
    assert COLOUR.search(terminal.output)
    assert "Traceback" not in terminal.output
    assert "Your game is saved." in terminal.output.partition(LEAVE_THE_STAGE)[2]
    assert "11 tries left" in user.output_of("play", "mastermind")


def test_no_color_is_honoured_and_the_last_board_stays_in_view(user):
    with user.at_a_terminal("play", "mastermind", "--secret", "rgby", NO_COLOR="1") as terminal:
        terminal.wait_for("Your code:")
        terminal.press("rgby\n")
        terminal.wait_for("See the review?")
        terminal.press("n\n")
        assert terminal.wait_for_exit() == 0
    assert not COLOUR.search(terminal.output)
    assert "4 in place" in terminal.output.partition(LEAVE_THE_STAGE)[2]


def test_a_servers_words_cannot_drive_the_terminal(user):
    class Rude(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(403)
            self.end_headers()
            problem = {"code": "rude", "detail": "[bold]No\x1b]0;title\x07\nand no."}
            self.wfile.write(json.dumps(problem).encode())

    with HTTPServer(("127.0.0.1", 0), Rude) as rude:
        Thread(target=rude.handle_request, daemon=True).start()
        url = f"http://127.0.0.1:{rude.server_port}"
        with user.at_a_terminal("scores", "--url", url) as terminal:
            assert terminal.wait_for_exit() == 1
    assert terminal.output.endswith("[bold]No?]0;title??and no.\r\n")
