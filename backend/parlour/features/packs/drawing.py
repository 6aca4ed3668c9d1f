"""Drawing phrases that a game can play, at the same cost from any size of pack."""

import secrets
from collections.abc import Sequence

from parlour.errors import invalid
from parlour.features.packs import blocks, service
from parlour.features.packs.builtin import BuiltinPacks
from parlour.features.packs.tables import RecentDrawsRow
from parlour.games.interface import AnyGame, Phrase
from parlour.kit.database.transactions import Transaction
from parlour.kit.i18n import _

REMEMBERED = 200
ALL_BUILTIN_PACKS = ""
# How many phrases are looked through for a game that cannot play them all.
SEARCH_SIZE = 5000


def language_of(
    tx: Transaction, builtin_packs: BuiltinPacks, pack_id: str | None, otherwise: str
) -> str:
    """A pack's own language wins."""
    return otherwise if pack_id is None else service.get_pack(tx, builtin_packs, pack_id).language


def draw_phrase(
    tx: Transaction,
    builtin_packs: BuiltinPacks,
    game: AnyGame,
    user_id: str,
    pack_id: str | None,
    language: str,
) -> Phrase:
    """One that the user has not met lately, if the game can play that."""
    if phrases := _in_memory(builtin_packs, game, pack_id, language):
        house = ALL_BUILTIN_PACKS if language == "en" else f"house-{language}"
        source = pack_id or (game.name if game.default_phrases else house)
        phrase = phrases[_draw_position(tx, user_id, source, len(phrases))]
    else:
        pack = service.load(tx, pack_id)
        position = _draw_position(tx, user_id, pack.id, pack.size, pack.version)
        (phrase,) = blocks.at_positions(tx, pack, [position])
    if game.can_play(phrase):
        return phrase
    return sample_phrases(tx, builtin_packs, game, pack_id, language, 1)[0]


def sample_phrases(
    tx: Transaction,
    builtin_packs: BuiltinPacks,
    game: AnyGame,
    pack_id: str | None,
    language: str,
    count: int,
) -> list[Phrase]:
    """So many different ones in a random order, or all if there are fewer."""
    rng = secrets.SystemRandom()

    def sample(size: int) -> list[Phrase]:
        if phrases := _in_memory(builtin_packs, game, pack_id, language):
            return rng.sample(phrases, min(size, len(phrases)))
        pack = service.load(tx, pack_id)
        return blocks.at_positions(tx, pack, rng.sample(range(pack.size), min(size, pack.size)))

    drawn = sample(count)
    if not all(map(game.can_play, drawn)):
        drawn = list(filter(game.can_play, sample(SEARCH_SIZE)))[:count]
    if not drawn:
        raise invalid("pack", _("I found no phrase there that {game} can play.", game=game.title))
    return drawn


def _in_memory(
    builtin_packs: BuiltinPacks, game: AnyGame, pack_id: str | None, language: str
) -> Sequence[Phrase]:
    """Empty for a pack that was uploaded."""
    if pack_id is not None:
        return pack.phrases if (pack := builtin_packs.find(pack_id)) else ()
    if phrases := game.default_phrases or builtin_packs.of(language).all_phrases:
        return phrases
    raise invalid("language", _("The house has no phrases in that language."))


def _draw_position(tx: Transaction, user_id: str, pack_id: str, size: int, version: int = 0) -> int:
    draws = tx.get(RecentDrawsRow, (user_id, pack_id), with_for_update=True)
    draws = draws or RecentDrawsRow(user_id=user_id, pack_id=pack_id, positions=[])
    if draws.pack_version != version:
        draws.positions, draws.pack_version = [], version
    recent = [position for position in draws.positions if position < size]  # A file can shrink.
    if len(recent) == size:
        # All have been met. Freeing the older half keeps the next round from being foreseen.
        recent = recent[size - size // 2 :]
    position = secrets.randbelow(size - len(recent))
    for taken in sorted(recent):
        if taken <= position:
            position += 1
    draws.positions = [*recent, position][-REMEMBERED:]
    tx.add(draws)
    return position
