"""Setting up a show: its phrases, and the seats that it opens with."""

from functools import partial

from sqlmodel import select

from parlour.errors import Refusal, invalid
from parlour.features.accounts import limits
from parlour.features.accounts.tokens import Identity
from parlour.features.challenges.rounds import of_secret
from parlour.features.challenges.schemas import ChosenPhrase
from parlour.features.memberships import codes, service as memberships
from parlour.features.packs import met
from parlour.features.packs.builtin import BuiltinPacks
from parlour.features.packs.drawing import sample_phrases
from parlour.features.shows import service
from parlour.features.shows.lobby import Lobby
from parlour.features.shows.schemas import MAX_ROUNDS, NewShow, Show
from parlour.features.shows.tables import ShowRow
from parlour.features.shows.views import show_to, state_of
from parlour.games.interface import Phrase
from parlour.games.show import rules
from parlour.games.show.keys import WHEEL
from parlour.games.show.state import State
from parlour.kit.database.idempotency import IdempotencyKey, find_by_key
from parlour.kit.database.transactions import Transaction
from parlour.kit.i18n import _, ngettext

USUAL_ROUNDS = 3
KILOBYTES = 4


def create(
    tx: Transaction,
    me: Identity,
    builtin_packs: BuiltinPacks,
    request: NewShow,
    key: IdempotencyKey | None,
) -> Show:
    if earlier := find_by_key(tx, select(ShowRow).filter_by(host_id=me.user_id), key):
        return show_to(tx, earlier, me.user_id)
    if request.follows is not None:
        request = _like(service.load(tx, request.follows), request)
    if request.group is not None:
        memberships.lock_own(tx, me, request.group)
    previous = None if request.follows is None else _lock_previous(tx, me, request.follows)
    bonus = request.bonus is not False
    phrases = _chosen(request, bonus) or _drawn(tx, me, builtin_packs, request, bonus)
    limits.consume_storage(tx, me, KILOBYTES)
    row = ShowRow(
        host_id=me.user_id,
        group_id=request.group,
        code=codes.new_code(codes.SHOW_CODE_LENGTH),
        pack_id=request.pack,
        seconds=request.seconds,
        state=State(phrases=tuple(phrases), bonus=bonus, chosen=bool(request.secrets)).model_dump(
            mode="json"
        ),
        created_at=tx.now,
        moved_at=tx.now,
        settles_at=tx.now,
    )
    row.set_key(key)
    lobby = Lobby(tx, me, tx.insert(row))
    for seat in request.seats or ():
        lobby.add_for_host(seat)
    if previous:
        lobby.bring_along(previous)
        previous.next_id, previous.version, row.hurry = row.id, previous.version + 1, previous.hurry
    return lobby.save()


def _lock_previous(tx: Transaction, me: Identity, show_id: str) -> ShowRow:
    previous = service.lock_own(tx, me, show_id)
    if not previous.is_over:
        raise invalid("follows", _("That show is not over. Close it first."))
    if previous.next_id:
        raise invalid("follows", _("Another show follows that one already. See its next."))
    return previous


def _like(previous: ShowRow, request: NewShow) -> NewShow:
    state = state_of(previous)
    same = {"bonus": state.bonus, "seconds": previous.seconds, "language": state.language}
    if not request.secrets:
        # The pack would overrule a new language.
        pack_id = previous.pack_id if request.language in (None, state.language) else None
        same |= {"rounds": state.rounds, "pack": pack_id}
    return request.model_copy(
        update={name: same[name] for name in same.keys() - request.model_fields_set}
        | {"group": previous.group_id}
    )


def _chosen(request: NewShow, bonus: bool) -> list[Phrase]:
    phrases, language = [], request.language or "en"
    for number, given in enumerate(request.secrets or (), start=1):
        chosen = ChosenPhrase(text=given) if isinstance(given, str) else given
        try:
            text = WHEEL.deal(WHEEL.level(None), chosen.text)[0]
        except Refusal as refusal:
            raise of_secret(number, refusal) from None
        phrases.append(
            Phrase(text, chosen.category, request.extra_keys or "", chosen.clue, language=language)
        )
    rounds = len(phrases) - bonus
    if phrases and not (1 <= rounds <= MAX_ROUNDS and request.rounds in (None, rounds)):
        detail = ngettext(
            "Give a phrase for each of 1 to {count} round, and one for any bonus round.",
            "Give a phrase for each of 1 to {count} rounds, and one for any bonus round.",
            MAX_ROUNDS,
        )
        raise invalid("secrets", detail)
    return phrases


def _drawn(
    tx: Transaction, me: Identity, builtin_packs: BuiltinPacks, request: NewShow, bonus: bool
) -> list[Phrase]:
    count = (request.rounds or USUAL_ROUNDS) + bonus
    sample = partial(
        sample_phrases, tx, builtin_packs, WHEEL, request.pack, request.language or "en"
    )
    phrases = met.draw_fresh(tx, me.user_id, request.group, sample, count)
    if len(phrases) < count:
        detail = ngettext(
            "This show needs {count} phrase, and the pack has only {size}.",
            "This show needs {count} phrases, and the pack has only {size}.",
            count,
            size=len(phrases),
        )
        raise invalid("rounds", detail)
    met.note(tx, me.user_id, request.group, [phrase.text for phrase in phrases])
    return sorted(phrases, key=rules.suits_the_bonus_round) if bonus else phrases
