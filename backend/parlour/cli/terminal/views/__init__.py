"""The games that the terminal can draw."""

from typing import Any

from parlour.cli.terminal.views.interface import AnyView, NightmareView
from parlour.cli.terminal.views.mastermind import MastermindView
from parlour.cli.terminal.views.number import NumberView
from parlour.cli.terminal.views.wheel import WheelView

VIEWS: dict[str, AnyView] = {
    "number": NumberView(),
    "wheel": WheelView(),
    "mastermind": MastermindView(),
}


def nightmare_view(game: str) -> NightmareView[Any]:
    view = VIEWS[game]
    if not isinstance(view, NightmareView):
        raise TypeError(f"The view of {game} has no nightmare mode.")
    return view
