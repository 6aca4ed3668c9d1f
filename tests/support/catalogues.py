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
    messages = [each for each in APP.read(language) if isinstance(each.id, str)]
    known = {
        (each.id, context): each.string for each in messages for context in (None, each.context)
    }
    return lambda english, context=None, **values: known[english, context].format(**values)
