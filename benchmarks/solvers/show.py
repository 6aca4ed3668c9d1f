"""The show: the computer's levels against each other, with the seats changed round each time."""

from collections import defaultdict
from random import Random

from parlour.games.interface import Phrase
from parlour.games.show import rules
from parlour.games.show.state import Seat, Skill, State
from parlour.solvers.wheel.contestant import choose_move

from .harness import rate, report, spread, timed
from .wheel import house_phrases, tuning_phrases


def measure(title: str, secrets: list[str], stronger: Skill, weaker: Skill, shows: int) -> None:
    rng, wins, times = Random(0), [], []
    solves: dict[Skill, list[bool]] = defaultdict(list)
    for number in range(shows):
        skills = (stronger, weaker) if number % 2 else (weaker, stronger)
        seats = tuple(Seat(id=skill, computer=skill) for skill in skills)
        phrases = tuple(map(Phrase, rng.sample(secrets, 4)))
        state = rules.start(State(phrases=phrases, bonus=True, seats=seats))
        while (turn := state.turn) is not None:
            seen = skills[turn], rules.view(state), state.seats[turn].purse, state.wrong_solves
            move, time = timed(choose_move, *seen, rng)
            before, state = state, rules.apply(state, turn, move, rng)
            times.append(time)
            if move.name == "solve":
                solves[skills[turn]].append(state.seats[turn].bank > before.seats[turn].bank)
        banks = {seat.id: seat.bank for seat in state.seats}
        wins.append(banks[stronger] > banks[weaker])
    report(
        f"The show, {stronger} against {weaker}, {shows:,} shows of {title}",
        [
            (f"{stronger} wins", rate(wins)),
            *((f"{skill} solves rightly", rate(solves[skill])) for skill in (stronger, weaker)),
            ("moves a show", f"{len(times) / shows:.0f}"),
            ("move", spread(times)),
        ],
    )


def run() -> None:
    measure("house phrases", house_phrases(), "hard", "normal", 1000)
    measure("house phrases", house_phrases(), "normal", "easy", 1000)


def run_tuning() -> None:
    measure("tuning phrases", tuning_phrases(), "hard", "normal", 100)
    measure("tuning phrases", tuning_phrases(), "normal", "easy", 100)
