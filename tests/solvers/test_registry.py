import subprocess
import sys

FILES_OPENED_ON_IMPORT = """
import sys
sys.addaudithook(lambda event, details: event == "open" and print(details[0]))
import parlour.solvers
"""


def test_importing_the_solvers_loads_neither_the_dictionary_nor_the_book():
    opened = subprocess.check_output([sys.executable, "-c", FILES_OPENED_ON_IMPORT], text=True)
    assert "solvers" in opened
    assert ".npz" not in opened
    assert "book.json" not in opened
