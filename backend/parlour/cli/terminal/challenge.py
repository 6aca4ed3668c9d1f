"""A challenge at the player's own pace: joining it, its rounds in turn, and the standings."""

from itertools import islice

from rich.text import Text

from parlour.cli.common import fail
from parlour.cli.terminal.classic import ClassicLoop
from parlour.cli.terminal.connection import Server
from parlour.cli.terminal.game_loop import Quit
from parlour.cli.terminal.screen import Screen, printable
from parlour.cli.terminal.words import pluralise
from parlour.client import Challenge, Client, GameInfo, OwnStanding, PlayerStanding, Refused

MAX_STANDINGS = 10


def refuse_if_live(server: Server, challenge: Challenge) -> None:
    if challenge.pace != "live" or challenge.status != "open":
        return
    page = f"/join/{challenge.code}" if challenge.code else "/join"
    where = (
        f"Open {server.url}{page}" if server.url else f"Run `parlour serve`, and open its {page}"
    )
    how = "" if challenge.code else " and type your code"
    fail(printable(f"That game is live, so it is played in a browser. {where}{how}"))


def play_rounds(
    client: Client, screen: Screen, info: GameInfo, challenge: Challenge, nickname: str | None
) -> None:
    standing = _register(client, screen, challenge, nickname)
    title = challenge.title or "A challenge"
    deadline = standing.ends_at or challenge.ends_at if standing.open else None
    until = f", until {deadline.astimezone():%Y-%m-%d %H:%M}" if deadline else ""
    playing_as = Text(f"You are playing as {standing.name}{until}.", "yellow")
    screen.print(playing_as)
    is_first = True
    while _rounds_left(challenge, standing):
        # A round's clock starts when it is opened, so the player says when.
        if not is_first and not screen.confirm("On to the next round?"):
            raise Quit
        try:
            game = client.challenges.enter(challenge.id)
        except Refused as refusal:
            if refusal.code != "challenge_closed":
                raise
            screen.print("", refusal.detail)
            break
        if game.status != "playing":  # A live challenge has ended, and they missed a round of it.
            break
        of_rounds = f", round {game.round} of {challenge.rounds}" if challenge.rounds > 1 else ""
        loop = ClassicLoop(client, screen, info, game, occasion=title + of_rounds)
        # The board hides what was printed before it.
        loop.run([playing_as] if is_first and screen.is_interactive else [])
        standing = client.challenges.my_standing(challenge.id) or standing
        is_first = False
    _print_standings(client, screen, challenge, standing)


def _register(
    client: Client, screen: Screen, challenge: Challenge, nickname: str | None
) -> OwnStanding:
    standing = client.challenges.my_standing(challenge.id)
    if standing and nickname is None:
        return standing
    takes_players = challenge.status == "open" and not (challenge.locked or challenge.group)
    user = client.account.whoami()
    # In a pipe, the first line is a guess.
    asks = nickname is None and takes_players and screen.is_interactive and user and user.guest
    while True:
        if asks:
            nickname = screen.ask("What is your name?") or None
        try:
            return client.challenges.register(challenge.id, nickname=nickname)
        except Refused as refusal:
            if not (asks and refusal.errors):
                raise
            screen.print(Text(refusal.errors[0].message, "red"))


def _rounds_left(challenge: Challenge, standing: OwnStanding) -> int:
    return challenge.rounds - len(challenge.void_rounds) - standing.played - standing.late


def _print_standings(
    client: Client, screen: Screen, challenge: Challenge, own: OwnStanding
) -> None:
    points = pluralise(own.points, "point", "points")
    rounds = challenge.rounds - len(challenge.void_rounds)
    result = f"{own.name} won {own.won} of {rounds}, for {points}."
    screen.print("", Text(challenge.title or "The challenge", "bold cyan"), result)
    if own.late:
        screen.print(f"Games that ended too late to count: {own.late:,}.")
    if challenge.private:
        return
    rows: list[PlayerStanding] = list(
        islice(client.challenges.standings(challenge.id), MAX_STANDINGS)
    )
    if own.place and not any(row.me for row in rows):
        rows.append(own)
    if rows:
        screen.print("")
        screen.table([">Place", "Player", ">Won", ">Points", ""], map(_cells, rows))


def _cells(row: PlayerStanding) -> list[Text]:
    cells = [row.place, row.name, f"{row.won}/{row.played}", f"{row.points:,}", "you" * row.me]
    return [Text.assemble((str(cell), "bold" if row.me else "")) for cell in cells]
