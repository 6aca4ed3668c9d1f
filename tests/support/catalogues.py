"""The catalogues, as the script that keeps them sees them."""

import sys
from functools import cache
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[2] / "scripts"))

import messages

SERVER, APP = messages.PARTS


@cache
def template_of(part):
    return messages.template_of(part)


@cache
def words_in(language):
    """Gives a function from one of the app's English texts to its translation."""
    known = {each.id: each.string for each in APP.read(language) if isinstance(each.id, str)}
    return lambda english, **values: known[english].format(**values)
