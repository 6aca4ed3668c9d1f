"""Rate limits. They are counted in the database, so that every worker sees the same count.

A school is one address, so one rule shares out each of an address's allowances: a visitor may
have spent no more than a tenth of what is left. Whoever is greedy is stopped first, and the
others go on. Visitors who cannot be told apart count as one, who may spend as much as is left.
"""

from dataclasses import dataclass, replace
from hashlib import sha256
from ipaddress import IPv6Address, ip_address, ip_network
from math import ceil
from typing import NamedTuple

from parlour.errors import Refusal
from parlour.features.accounts import counters
from parlour.features.accounts.counters import Count
from parlour.features.accounts.tokens import Identity
from parlour.kit.database.transactions import Transaction
from parlour.kit.i18n import _, ngettext, sentences


@dataclass(frozen=True)
class Limit:
    name: str
    max_uses: int
    minutes: int
    refusal: str


SHARES = 10
TOO_MANY_CODES = _("Too many wrong codes have been tried from here.")

ARRIVALS = Limit("arrivals", 6000, 60, _("Too many guests, signups and logins from here."))
WRONG_CODES = Limit("wrong codes", 500, 10, TOO_MANY_CODES)
WRONG_PERSONAL_CODES = Limit("wrong personal codes", 10_000, 10, TOO_MANY_CODES)
STORED_KB = Limit("storage", 1_000_000, 24 * 60, _("Too much has been stored from here today."))

# Wrong passwords bar an address from a name, never the name itself: that would let a stranger
# lock its owner out. When they come from many addresses, each address gets fewer tries.
WRONG_PASSWORDS = Limit("wrong passwords", 10, 15, _("Too many wrong passwords."))
WRONG_PASSWORDS_ANYWHERE = replace(WRONG_PASSWORDS, name="wrong passwords anywhere", max_uses=50)
WRONG_PASSWORDS_UNDER_ATTACK = replace(WRONG_PASSWORDS, max_uses=2)


class Visitor(NamedTuple):
    address: str
    id: str | None  # their user's, or else their browser's


def network_of(address: str) -> str:
    """What counts as one address. Whoever has one IPv6 address has its whole /64."""
    try:
        ip = ip_address(address)
    except ValueError:
        return address
    if isinstance(ip, IPv6Address):
        return str(ip.ipv4_mapped or ip_network((int(ip), 64), strict=False))
    return address


def consume(tx: Transaction, limit: Limit, visitor: Visitor, amount: int = 1) -> None:
    """Count a use, or refuse it."""
    if tx.settings.rate_limits and amount > 0:
        own, everybody = counters.add(tx, _keys(limit, visitor), amount, limit.minutes)
        _require_within_share(limit, visitor, own, everybody, amount)


def check(tx: Transaction, limit: Limit, visitor: Visitor) -> None:
    """Refuse if one more use would be refused, and count nothing."""
    if tx.settings.rate_limits:
        own, everybody = (counters.read(tx, key) for key in _keys(limit, visitor))
        _require_within_share(limit, visitor, own.plus(1), everybody.plus(1), 1)


def consume_once(tx: Transaction, limit: Limit, visitor: Visitor, what: str) -> None:
    """The same thing again, from the same address, is no further use."""
    if tx.settings.rate_limits:
        (tried,) = counters.add(
            tx, [_key(limit, network_of(visitor.address), what)], 1, limit.minutes
        )
        if tried.uses == 1:
            consume(tx, limit, visitor)


def consume_storage(tx: Transaction, me: Identity, kilobytes: int = 1) -> None:
    """A game, a round, a player and a line of the log count as one kilobyte each."""
    consume(tx, STORED_KB, Visitor(me.address, me.user_id), kilobytes)


def _keys(limit: Limit, visitor: Visitor) -> list[str]:
    network = network_of(visitor.address)
    return [_key(limit, network, "visitor", visitor.id or ""), _key(limit, network)]


def _require_within_share(
    limit: Limit, visitor: Visitor, own: Count, everybody: Count, amount: int
) -> None:
    if own.uses * (SHARES if visitor.id else 1) > limit.max_uses - everybody.uses:
        raise _too_many(limit, (own if own.uses > amount else everybody).seconds_left)


def _too_many(limit: Limit, seconds_left: int) -> Refusal:
    minutes = max(1, ceil(seconds_left / 60))
    if minutes == 1:
        wait = _("Try again in a minute.")
    elif minutes <= 120:
        wait = ngettext("Try again in {count} minute.", "Try again in {count} minutes.", minutes)
    else:
        hours = ceil(minutes / 60)
        wait = ngettext("Try again in {count} hour.", "Try again in {count} hours.", hours)
    return Refusal("rate_limited", sentences(limit.refusal, wait), retry_after=seconds_left)


def consume_password_try(
    tx: Transaction, name_key: str, user_id: str | None, address: str, known_device: str | None
) -> None:
    """A try counts as wrong until it proves right, so that many sent at once gain nothing.

    A browser that has logged in to the account before has tries of its own.
    """
    if not tx.settings.rate_limits:
        return
    limit = WRONG_PASSWORDS
    anywhere, here = _password_keys(name_key, address, known_device)
    everybody, own = counters.add(tx, [anywhere, here], 1, limit.minutes, user_id)
    if everybody.uses > WRONG_PASSWORDS_ANYWHERE.max_uses and not known_device:
        limit = WRONG_PASSWORDS_UNDER_ATTACK
    if own.uses > limit.max_uses:
        raise _too_many(limit, own.seconds_left)


def reset_password_tries(
    tx: Transaction, name_key: str, address: str, known_device: str | None
) -> None:
    counters.remove(tx, _password_keys(name_key, address, known_device))


def _password_keys(name_key: str, address: str, known_device: str | None) -> list[str]:
    here = _key(WRONG_PASSWORDS, name_key, known_device or network_of(address))
    return [_key(WRONG_PASSWORDS_ANYWHERE, name_key), here]


def _key(limit: Limit, *subject: str) -> str:
    # People do type their password into the username field.
    return sha256(" ".join((limit.name, *subject)).encode()).hexdigest()[:32]
