"""python -m benchmarks.solvers [PART]"""

from argparse import ArgumentParser

from . import cost, ladder, languages, mastermind, number, show, wheel

# Cost comes first, while the peak memory is still that of the solvers alone.
PARTS = {"cost": cost.run, "number": number.run, "mastermind": mastermind.run, "wheel": wheel.run}
PARTS |= {"show": show.run, "languages": languages.run}
ON_REQUEST = {
    "wheel-tuning": wheel.run_tuning,
    "show-tuning": show.run_tuning,
    "languages-tuning": languages.run_tuning,
    "ladder": ladder.run,
}

parser = ArgumentParser(prog="python -m benchmarks.solvers", description="Measure the solvers.")
parser.add_argument(
    "part", nargs="?", choices=PARTS | ON_REQUEST, help="by default, all but the last four"
)
part = parser.parse_args().part
for run in [(PARTS | ON_REQUEST)[part]] if part else PARTS.values():
    run()
