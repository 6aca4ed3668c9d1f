"""The daily puzzles: choosing one, and what its ending tells."""

from datetime import date, timedelta

from rich.text import Text

from parlour.cli.common import fail
from parlour.cli.terminal.connection import Server
from parlour.cli.terminal.game_loop import GameLoop
from parlour.cli.terminal.menu import pick
from parlour.cli.terminal.options import PlayOptions
from parlour.cli.terminal.screen import Screen, printable
from parlour.cli.terminal.words import day_in_words, pluralise
from parlour.client import Challenge, Client, GameInfo, Session

STATES = {"playing": "under way", "won": "solved", "lost": "lost", "forfeited": "given up"}


def open_daily(
    client: Client, screen: Screen, games: dict[str, GameInfo], options: PlayOptions
) -> Session:
    """The player's one game of it: new, under way or finished."""
    dailies = [
        daily
        for daily in client.challenges.dailies(_day(client, options.day))
        if daily.game in games and options.game in (None, daily.game)
    ]
    if not dailies:
        fail(printable(f"There is no daily puzzle of {options.game or 'any game'} here."))
    daily = dailies[0] if options.game else _choose(client, screen, games, dailies)
    return client.challenges.enter(daily.id, round=1, late=options.day is not None)


def _day(client: Client, typed: str | None) -> date | None:
    if typed != "yesterday":
        return date.fromisoformat(typed) if typed else None
    # The server's clock decides, and not this computer's.
    return client.dailies.calendar().today - timedelta(days=1)


def _choose(
    client: Client, screen: Screen, games: dict[str, GameInfo], dailies: list[Challenge]
) -> Challenge:
    day = dailies[0].date
    assert day
    calendar = client.dailies.calendar(f"{day:%Y-%m}")
    states = {each.game: STATES[each.status] for each in calendar.items if each.date == day}
    streaks = {
        record.game: f", streak {record.current_streak}"
        for record in client.dailies.records()
        if record.current_streak
    }
    entries = [
        f"{games[each.game].title}: {states.get(each.game, 'not played')}"
        + streaks.get(each.game, "")
        for each in dailies
    ]
    return dailies[pick(screen, f"The puzzles of {day_in_words(day)}. Which one?", entries)]


def print_daily_ending(server: Server, loop: GameLoop) -> None:
    client, screen, game = server.client, loop.screen, loop.game
    assert game.challenge
    records = list(client.dailies.records())
    screen.print("")
    if game.late:
        screen.print("You were catching up, so your streak is untouched.")
    else:
        own = next(record for record in records if record.game == game.game)
        streak = pluralise(own.current_streak, "day", "days")
        best = f"Best: {own.best_streak}. Won {own.won} of {own.played}."
        screen.print(Text.assemble((f"Streak: {streak}.", "bold"), f" {best}"))
        screen.print(f"Points for this one: {game.points}.")
    everybody = client.dailies.summary(game.challenge)
    if everybody.played > 1:
        screen.print(f"Of {everybody.played:,} players, {everybody.won:,} solved it.")
    screen.print("")
    for line in _shared_text(server, loop):
        screen.print_unbroken(line)
    waiting = [each.game for each in records if not each.today or each.today.status == "playing"]
    if waiting:
        screen.print("", "Still to play today:")
    for name in waiting:
        screen.print_command(server.command("play", name, "--daily"))


def _shared_text(server: Server, loop: GameLoop) -> list[str]:
    """It holds no guess, and nothing of the secret."""
    game = loop.game
    assert game.daily
    late = " (catch-up)" if game.late else ""
    effort = loop.view.effort(game) if game.turns else "without a guess"
    hints = f" and {pluralise(len(game.hints), 'hint', 'hints')}" if game.hints else ""
    return [
        f"Parlour daily: {loop.info.title}, {day_in_words(game.daily)}{late}",
        f"{STATES[game.status].capitalize()} {effort}{hints if game.turns else ''}.",
        *(game.squares or []),
        *([f"{server.url}/daily/{game.game}/{game.daily}"] if server.url else []),
    ]
