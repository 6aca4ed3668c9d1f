"""Reaching a server or the local app, and settling who plays there."""

import shlex
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass

import httpx

from parlour.cli.common import exit_on_error, fail
from parlour.cli.terminal.screen import Screen, printable
from parlour.cli.terminal.tokens import SavedToken
from parlour.client import Challenge, Client, ParlourError, Refused, User
from parlour.client.connection import normalise_url


@dataclass(frozen=True)
class Server:
    """Where the games are: a server, or the local database."""

    client: Client
    url: str | None
    login: SavedToken
    guest: SavedToken

    @property
    def name(self) -> str:
        return self.url or "this computer"

    def command(self, *words: str) -> str:
        """What to type, to do something here."""
        return shlex.join(["parlour", *words, *(["--url", self.url] if self.url else [])])


@contextmanager
def connect(url: str | None) -> Iterator[Server]:
    """Whatever goes wrong inside ends the command with one line."""
    try:
        with exit_on_error(), ExitStack() as stack:
            if url:
                client = Client(url, retries=3, max_wait=10)
                url = name = client.url
            else:
                from parlour.cli.terminal.local import serving_locally

                address, name = stack.enter_context(serving_locally())
                # The environment's proxy and certificates have no say in this.
                client = Client(address, transport=httpx.HTTPTransport(trust_env=False))
            with client:
                yield Server(client, url, SavedToken(name, "login"), SavedToken(name, "guest"))
    except ParlourError as error:
        fail(printable(error.detail))


def current_user(server: Server, token: str | None) -> User | None:
    """Take the given token, or else the saved login, or else the remembered guest."""
    client = server.client
    login = None if token else server.login.read()
    client.token = token or login or server.guest.read()
    user = client.account.whoami()
    # Carrying on as a guest would quietly put the player's games under another name.
    if user is None and token:
        fail(f"That token is not known on {server.name}. Check --token and PARLOUR_TOKEN.")
    if user is None and login:
        fail(
            f"Your login has ended. Run `{server.command('login')}`, "
            f"or `{server.command('logout')}` to play as a guest."
        )
    return user


def ensure_user(server: Server, token: str | None, screen: Screen) -> None:
    """Play as the known player, or as a new guest who will be known next time."""
    if current_user(server, token):
        return
    if server.client.token:
        screen.print(
            f"Your earlier guest is no longer known on {server.name}, so you start afresh."
        )
    server.client.account.become_guest()
    server.guest.write(server.client.token)


def join(server: Server, code: str, token: str | None, screen: Screen) -> Challenge:
    """A personal code plays for this run alone, and the saved login is left as it is."""
    try:
        invitation = server.client.challenges.join(code)
    except Refused as refusal:
        if refusal.code == "not_found" and not server.url:
            fail("No challenge on this computer has that code. For a server, give --url.")
        raise
    if invitation.token is None:
        ensure_user(server, token, screen)
    return invitation.to_play()


def server_of_link(link_url: str, url: str | None, token: str | None) -> str:
    """A link says where to play, but must not lead a token to a stranger's server."""
    try:
        linked = normalise_url(link_url)
        if token and not (url and normalise_url(url) == linked):
            fail(
                printable(
                    f"That link is to {linked}, and a token goes only to the server in --url or "
                    "PARLOUR_URL. Name that server there, or leave out the token."
                )
            )
    except ParlourError as error:
        fail(printable(error.detail))
    return link_url
