"""The moves of every game, in both modes, as pure steps from one position to the next."""

from dataclasses import dataclass, replace
from random import Random
from typing import Any, Literal

from parlour.errors import Refusal
from parlour.games.interface import AnyGame, AnyPlay, Level, nightmare_rules
from parlour.games.remarks import mark_untrue
from parlour.games.scoring import score
from parlour.kit.i18n import _, listed

Mode = Literal["classic", "nightmare"]
Status = Literal["playing", "won", "lost", "forfeited"]

WRONG_MODE = {
    "classic": _("You do the guessing in this game. Answers and reveals are for nightmare mode."),
    "nightmare": _("The computer guesses in nightmare mode, so you get no guess, hint or review."),
}


@dataclass(frozen=True)
class Position:
    game: AnyGame
    level: Level
    mode: Mode
    play: AnyPlay
    secret: Any = None
    question: Any = None
    status: Status = "playing"
    revealed: bool = False

    @property
    def tries_used(self) -> int:
        return self.game.tries_used(self.play)

    @property
    def tries_left(self) -> int:
        return self.level.tries - self.tries_used

    @property
    def hints_left(self) -> int:
        return self.level.hints - len(self.play.hints) if self.mode == "classic" else 0

    @property
    def points(self) -> int:
        won = self.status == "won"
        return score(self.level, self.tries_used, len(self.play.hints)) if won else 0

    @property
    def is_clean_win(self) -> bool:
        return self.status == "won" and not (self.play.hints or self.game.wrong_answers(self.play))

    @property
    def squares(self) -> list[str] | None:
        return None if self.status == "playing" else self.game.squares(self.play, self.level)

    def require_mode(self, mode: Mode) -> None:
        if self.mode != mode:
            raise Refusal("wrong_mode", WRONG_MODE[self.mode])

    def require_playing(self) -> None:
        if self.status != "playing":
            raise Refusal("game_over", _("This game is over. Shall we start another?"))

    def require_ended(self) -> None:
        if self.status == "playing":
            raise Refusal("game_not_over", _("This game is still under way. Finish it first."))


class UntrueAnswers(Refusal):
    """A secret that the answers do not fit. `after` is the game once that is known."""

    def __init__(self, turns: list[int], after: Position) -> None:
        super().__init__("contradiction", _contradiction_message(turns), conflicts=turns)
        self.after = after


def guess(position: Position, typed: object, rng: Random) -> Position:
    position.require_mode("classic")
    position.require_playing()
    game, play = position.game, position.play
    guessed = game.read_guess(play, typed)
    feedback = game.judge(play, position.secret, guessed)
    play = game.add_turn(play, guessed, feedback, game.remark(play, guessed, rng))
    return _with_status(position, play, if_found="won", if_out_of_tries="lost")


def hint(position: Position, rng: Random) -> Position:
    position.require_mode("classic")
    position.require_playing()
    if not position.hints_left:
        detail = (
            _("You have had all your hints.")
            if position.level.hints
            else _("This level has no hints.")
        )
        raise Refusal("no_hint", detail)
    given = position.game.hint(position.play, position.secret, rng)
    return replace(position, play=position.play.with_hint(given))


def forfeit(position: Position) -> Position:
    position.require_playing()
    return replace(position, status="forfeited", question=None)


def answer(position: Position, typed: object) -> Position:
    """The question and its feedback become a turn. A solver has yet to check it and ask again."""
    position.require_mode("nightmare")
    position.require_playing()
    game, question = nightmare_rules(position.game), position.question
    play = game.add_turn(
        position.play, question, game.read_feedback(position.play, question, typed)
    )
    answered = replace(position, question=None, secret=game.solution(play))
    return _with_status(answered, play, if_found="lost", if_out_of_tries="won")


def take_back(position: Position, turn: int) -> Position:
    position.require_mode("nightmare")
    if position.status == "forfeited" or position.revealed:
        raise Refusal("game_over", _("This game is closed, and its answers stand."))
    if not 1 <= turn <= len(position.play.turns):
        raise Refusal("not_found", _("This game has no such turn."))
    question = position.play.turns[turn - 1].guess
    play = mark_untrue(position.play.before_turn(turn), ())
    return replace(position, play=play, question=question, secret=None, status="playing")


def reveal(position: Position, typed: object) -> Position:
    position.require_mode("nightmare")
    position.require_ended()
    if position.revealed:
        raise Refusal("game_over", _("You have told me the secret already."))
    secret = position.game.deal(position.level, typed)[0]
    untrue = nightmare_rules(position.game).untrue_turns(position.play, secret)
    after = position
    # Where the computer ran out of tries, the latest secret told decides, so a typo can be mended.
    if position.status != "forfeited" and position.game.solution(position.play) is None:
        play = mark_untrue(position.play, untrue)
        after = replace(position, play=play, secret=secret, status="lost" if untrue else "won")
    if untrue:
        raise UntrueAnswers(untrue, after)
    return replace(after, secret=secret, revealed=True)


def _with_status(
    position: Position, play: AnyPlay, if_found: Status, if_out_of_tries: Status
) -> Position:
    status: Status = "playing"
    if position.game.solution(play) is not None:
        status = if_found
    elif position.game.tries_used(play) >= position.level.tries:
        status = if_out_of_tries
    return replace(position, play=play, status=status)


def _contradiction_message(turns: list[int]) -> str:
    if len(turns) == 1:
        return _("If that is your secret, your answer on turn {turn} was not true.", turn=turns[0])
    return _(
        "If that is your secret, your answers on turns {turns} were not true.", turns=listed(turns)
    )
