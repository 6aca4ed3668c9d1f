"""Tables of figures: a game's review, and the scoreboard."""

from rich.text import Text

from parlour.cli.terminal.connection import connect, current_user
from parlour.cli.terminal.screen import Screen
from parlour.cli.terminal.views.interface import AnyView
from parlour.cli.terminal.words import pluralise
from parlour.client import Review, Session, TurnReview


def print_review(screen: Screen, view: AnyView, game: Session, review: Review) -> None:
    screen.print("")
    # A game whose secrets cannot be counted has no steps.
    for step in review.steps or review.turns:
        if isinstance(step, TurnReview):
            _print_turn(screen, view, step)
        elif step.kind == "turn" and step.number:
            _print_turn(screen, view, review.turns[step.number - 1])
        elif step.kind == "hint":
            screen.print(Text(f"    Hint  {step.candidates:,} left", "dim"))
    marks = {"skill": review.skill, "luck": review.luck}
    if given := [f"{name} {mark}" for name, mark in marks.items() if mark is not None]:
        screen.print("", Text(f"In all: {', '.join(given)}, of 100.", "bold"))
    if game.status != "won" and game.hints_left:
        hints = pluralise(game.hints_left, "hint", "hints")
        screen.print(
            f"You left {hints} unused. A hint costs no try, and a win with hints beats a loss."
        )


def _print_turn(screen: Screen, view: AnyView, turn: TurnReview) -> None:
    heading = [Text.assemble((f"{turn.number:>2}  ", "dim"), view.guess(turn.guess))]
    screen.print(Text("  ").join(heading + _grades(turn)))
    screen.print_indented(turn.comment)
    if turn.best_guess not in (None, turn.guess):
        screen.print_indented(Text.assemble("My choice: ", view.guess(turn.best_guess)))


def _grades(turn: TurnReview) -> list[Text]:
    about = "~" if turn.estimated else ""
    grades = [
        Text(f"{name} {about}{grade}", "green" if grade >= 70 else "red" if grade < 30 else "")
        for name, grade in (("skill", turn.skill), ("luck", turn.luck))
        if grade is not None
    ]
    if turn.candidates_after is not None:
        grades.append(Text(f"{turn.candidates_after:,} left", "dim"))
    return grades


def print_scores(url: str | None, token: str | None) -> None:
    screen = Screen()
    with connect(url) as server:
        user = current_user(server, token)
        board = server.client.scores() if user else None
    if user is None or board is None or not board.items:
        screen.print(f"No finished games yet. Try: {server.command('play')}")
        return
    screen.print(Text(f"{user.username} on {server.name}", "bold cyan"), "")
    in_a_row = [">Wins in\na row", ">Most in\na row"]  # On two lines, to fit in 80 columns.
    screen.table(
        ["Game", "Level", ">Played", ">Won", ">Lost", *in_a_row, ">Points"],
        [
            [
                score.game,
                score.level if score.ranked else f"{score.level}, unranked",
                *map(str, (score.played, score.won, score.lost)),
                *map(str, (score.current_streak, score.best_streak, score.points)),
            ]
            for score in board.items
        ],
    )
    totals = board.totals
    points = pluralise(totals.points, "point", "points")
    screen.print(
        "", f"In all: {totals.played} played, {totals.won} won, {totals.lost} lost, {points}."
    )
