"""Rate limits. They are counted in the database, so that every worker sees the same count."""

from dataclasses import dataclass, replace
from hashlib import sha256
from ipaddress import IPv6Address, ip_address, ip_network
from math import ceil

from sqlalchemy import text
from sqlmodel import col, delete, select

from parlour.accounts.tables import CounterRow
from parlour.accounts.tokens import Identity
from parlour.database.transactions import Transaction
from parlour.errors import Refusal


@dataclass(frozen=True)
class Limit:
    what: str
    max_uses: int
    minutes: int


# The limits on an address leave room for a class of 100 behind it.
GUESTS = Limit("new guests from this address", 1000, 60)
SIGNUPS = Limit("signups from this address", 500, 60)
LOGINS = Limit("logins from this address", 1000, 15)
GAMES_BY_ADDRESS = Limit("new games from this address", 10_000, 10)
GAMES = Limit("new games", 1500, 10)
# Room for a course of 40 seats to play 2,000 rounds each, twice over.
ROUNDS = Limit("rounds from this address", 200_000, 60)
WRONG_CODES = Limit("wrong codes from this address", 250, 10)
VISITS = Limit("visits", 600, 10)
UPLOADS = Limit("uploads", 100, 60)
EDITS = Limit("changes to packs", 300, 60)
PASTES = Limit("pasted lists from this address", 600, 10)
EXPORTS = Limit("downloads", 20, 60)

# Wrong passwords bar an address from a name, never the name itself: that would let a stranger
# lock its owner out. When they come from many addresses, each address gets fewer tries.
WRONG_PASSWORDS = Limit("wrong passwords", 10, 15)
WRONG_PASSWORDS_ANYWHERE = Limit("wrong passwords from anywhere", 50, 15)
WRONG_PASSWORDS_UNDER_ATTACK = replace(WRONG_PASSWORDS, max_uses=2)

COUNT = text("""
    INSERT INTO counters (key, user_id, uses, ends_at) VALUES (:key, :user_id, :uses, :ends_at)
    ON CONFLICT (key) DO UPDATE SET
        uses = CASE WHEN counters.ends_at > :now THEN counters.uses + :uses ELSE :uses END,
        ends_at = CASE WHEN counters.ends_at > :now THEN counters.ends_at ELSE :ends_at END
    RETURNING uses, ends_at
""")


def network_of(address: str) -> str:
    """What counts as one address. Whoever has one IPv6 address has its whole /64."""
    try:
        ip = ip_address(address)
    except ValueError:
        return address
    if isinstance(ip, IPv6Address):
        return str(ip.ipv4_mapped or ip_network((int(ip), 64), strict=False))
    return address


def consume(
    tx: Transaction, limit: Limit, subject: str, user_id: str | None = None, amount: int = 1
) -> None:
    """Count a use, or refuse it."""
    if tx.settings.rate_limits and amount:
        uses, seconds_left = _count(tx, limit, subject, user_id, amount)
        if uses > limit.max_uses:
            raise _too_many(limit, seconds_left)


def check(tx: Transaction, limit: Limit, subject: str) -> None:
    """Refuse if the limit is used up, and count nothing."""
    counter = tx.get(CounterRow, _key(limit, subject)) if tx.settings.rate_limits else None
    seconds_left = counter.ends_at - int(tx.now.timestamp()) if counter else 0
    if counter and seconds_left > 0 and counter.uses >= limit.max_uses:
        raise _too_many(limit, seconds_left)


def _too_many(limit: Limit, seconds_left: int) -> Refusal:
    minutes = ceil(seconds_left / 60)
    wait = "a minute" if minutes == 1 else f"{minutes} minutes"
    detail = f"Too many {limit.what}. Try again in {wait}."
    return Refusal("rate_limited", detail, retry_after=seconds_left)


def consume_start(tx: Transaction, me: Identity, amount: int = 1) -> None:
    consume(tx, GAMES, me.user_id, me.user_id, amount)
    consume(tx, GAMES_BY_ADDRESS, network_of(me.address), amount=amount)


def consume_rounds(tx: Transaction, me: Identity, amount: int) -> None:
    """For what a challenge stores: rounds, players and games. To a guest, each is a new game."""
    if me.is_free_guest:
        consume_start(tx, me, amount)
    else:
        consume(tx, ROUNDS, network_of(me.address), amount=amount)


def consume_password_try(tx: Transaction, name_key: str, address: str, user_id: str | None) -> None:
    """A try counts as wrong until it proves right, so that many sent at once gain nothing."""
    network = network_of(address)
    consume(tx, LOGINS, network)
    under_attack = (
        _count(tx, WRONG_PASSWORDS_ANYWHERE, name_key, user_id)[0]
        > WRONG_PASSWORDS_ANYWHERE.max_uses
    )
    limit = WRONG_PASSWORDS_UNDER_ATTACK if under_attack else WRONG_PASSWORDS
    consume(tx, limit, f"{name_key} {network}", user_id)


def reset_password_tries(tx: Transaction, name_key: str, address: str) -> None:
    keys = [
        _key(WRONG_PASSWORDS_ANYWHERE, name_key),
        _key(WRONG_PASSWORDS, f"{name_key} {network_of(address)}"),
    ]
    for key in keys:  # One at a time, in the order in which they are counted: no deadlock.
        tx.exec(delete(CounterRow).where(col(CounterRow.key) == key))


def reset_all(tx: Transaction, user_id: str) -> None:
    tx.exec(delete(CounterRow).where(col(CounterRow.user_id) == user_id))


def _key(limit: Limit, subject: str) -> str:
    # People do type their password into the username field.
    return sha256(f"{limit.what} {subject}".encode()).hexdigest()[:32]


def _count(
    tx: Transaction, limit: Limit, subject: str, user_id: str | None, amount: int = 1
) -> tuple[int, int]:
    """The uses in this window, these included, and the seconds that it has left."""
    now = int(tx.now.timestamp())
    window = {"now": now, "ends_at": now + limit.minutes * 60}
    counter = {"key": _key(limit, subject), "user_id": user_id, "uses": amount}
    uses, ends_at = tx.core.execute(COUNT, counter | window).one()
    if uses == amount:
        _sweep(tx, now)
    return uses, ends_at - now


def _sweep(tx: Transaction, now: int) -> None:
    """Each new counter clears away some that ended long ago, so the table needs no upkeep."""
    ended = select(CounterRow.key).where(CounterRow.ends_at < now - 3600).limit(10)
    unused = ended.with_for_update(skip_locked=True)
    tx.core.execute(delete(CounterRow).where(col(CounterRow.key).in_(unused)))
