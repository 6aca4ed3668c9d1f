"""Anagram: put the shuffled letters of a phrase back in order."""

from collections.abc import Callable
from random import Random

from parlour.errors import Code, Refusal
from parlour.games.interface import Example, Game, Hint, Level, Phrase, Play, Turn, Value
from parlour.games.letters import keys_of


class AnagramBoard(Value):
    letters: str


class AnagramFeedback(Value):
    in_place: int


class AnagramTurn(Turn):
    guess: str
    feedback: AnagramFeedback


class AnagramPlay(Play[AnagramBoard, AnagramTurn, Hint]):
    pass


def read_letters(typed: object, code: Code) -> str:
    if isinstance(typed, str) and (letters := keys_of(typed)):
        return letters
    raise Refusal(code, "Give a word or a phrase.")


class Anagram(Game[str, AnagramPlay]):
    name = "anagram"
    title = "Anagram"
    rules = "Put my letters back in order, in three guesses. I say how many are in place."
    levels = (Level("normal", tries=3, hints=0, stake=100),)
    example = Example(secret="listen", wrong_guesses=("silent", "tinsel"))
    uses_phrases = True

    play_type = AnagramPlay
    guess_type = str
    turn_type = AnagramTurn
    board_type = AnagramBoard

    def can_play(self, phrase: Phrase) -> bool:
        return len(keys_of(phrase.text)) <= 10

    def draw(
        self, level: Level, rng: Random, next_phrase: Callable[[], Phrase]
    ) -> tuple[str, AnagramPlay]:
        return self.deal(level, next_phrase().text)

    def deal(self, level: Level, typed: object, language: str = "en") -> tuple[str, AnagramPlay]:
        secret = read_letters(typed, "invalid_secret")
        return secret, AnagramPlay(setup=AnagramBoard(letters="".join(sorted(secret))))

    def read_guess(self, play: AnagramPlay, typed: object) -> str:
        guess = read_letters(typed, "invalid_guess")
        if sorted(guess) != list(play.setup.letters):
            raise Refusal("invalid_guess", f"Use each of these once: {play.setup.letters}.")
        return guess

    def judge(self, play: AnagramPlay, secret: str, guess: str) -> AnagramFeedback:
        return AnagramFeedback(in_place=sum(a == b for a, b in zip(secret, guess, strict=True)))

    def solution(self, play: AnagramPlay) -> str | None:
        size = len(play.setup.letters)
        return next((turn.guess for turn in play.turns if turn.feedback.in_place == size), None)
