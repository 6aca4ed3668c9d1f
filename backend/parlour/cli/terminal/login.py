"""`parlour login` and `parlour logout`."""

from parlour.cli.common import fail
from parlour.cli.prompts import ask_or_read
from parlour.cli.terminal.connection import connect
from parlour.cli.terminal.screen import Screen, printable
from parlour.client import Client, ParlourError


def log_in(url: str | None, username: str | None, signup: bool) -> None:
    screen = Screen()
    with connect(url) as server:
        client = server.client
        client.health()  # before anybody types a password for a server that is not there
        username = username or _ask("Username")
        password = _ask("Password", hidden=True, twice=signup)
        earlier = server.login.read()
        if signup:
            client.token = server.guest.read()
            user = client.account.sign_up(username, password)
        else:
            user = client.account.log_in(username, password)
        server.login.write(client.token)
        if signup:
            server.guest.write(None)  # The guest has become the account.
        _revoke(client, earlier)
        screen.print(f"You are logged in as {user.username} on {server.name}.")


def log_out(url: str | None) -> None:
    screen = Screen()
    with connect(url) as server:
        token = server.login.read()
        if token is None:
            screen.print(f"You are not logged in on {server.name}.")
            return
        server.login.write(None)
        if error := _revoke(server.client, token):
            fail(printable(f"Your login is forgotten here, but the server was not told. {error}"))
        screen.print(f"You are logged out on {server.name}.")


def _revoke(client: Client, token: str | None) -> ParlourError | None:
    """End a token on the server. Gives what prevented that, if anything."""
    try:
        client.token = token
        client.account.log_out()
    except ParlourError as error:
        return None if error.code == "unauthenticated" else error
    return None


def _ask(prompt: str, *, hidden: bool = False, twice: bool = False) -> str:
    typed = ask_or_read(prompt, hidden=hidden, twice=twice)
    return typed or fail(f"No {prompt.lower()} was given.")
