"""The computer as a player and as a coach."""

from parlour.solvers.interface import AnyCoach, AnySolver
from parlour.solvers.mastermind import MastermindSolver
from parlour.solvers.number import NumberSolver
from parlour.solvers.wheel import WheelSolver

_number, _wheel, _mastermind = NumberSolver(), WheelSolver(), MastermindSolver()

SOLVERS: dict[str, AnySolver] = {"number": _number, "wheel": _wheel, "mastermind": _mastermind}
COACHES: dict[str, AnyCoach] = {"number": _number, "wheel": _wheel, "mastermind": _mastermind}
