"""Sharing out a worker's streams, and the time that it spends reading for them."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass

from parlour.features.accounts.limits import Visitor


@dataclass
class Share:
    cost: float  # of its last read, in seconds of CPU time
    weight: float = 0
    saved: float = 0


class ReadingSchedule:
    """What to read in each poll, so that a poll costs `budget` seconds on average.

    Visitors get equal parts of it. A thing that needs less than its part is read every time,
    and leaves the rest to others. One that needs more saves up for it.
    """

    def __init__(self, budget: float) -> None:
        self._budget = budget
        self._shares: dict[str, Share] = {}

    def note_cost(self, id: str, cost: float) -> None:
        self._shares.setdefault(id, Share(cost)).cost = cost

    def set_watchers(self, pairs: Iterable[tuple[Visitor, str]]) -> None:
        watched_by = defaultdict(set)
        for visitor, id in pairs:
            watched_by[visitor].add(id)
        before, self._shares = self._shares, {}
        for ids in sorted(watched_by.values(), key=len, reverse=True):  # The best claim is last.
            for id in ids:
                share = self._shares[id] = before.get(id) or Share(cost=0)
                share.weight = 1 / len(ids)

    def next_poll(self) -> list[str]:
        due, spent = [], 0.0
        left, weights = self._budget, sum(share.weight for share in self._shares.values())
        for id, share in sorted(self._shares.items(), key=lambda s: s[1].cost / s[1].weight):
            lacking = max(share.cost - share.saved, 0)
            part = min(lacking, left * share.weight / max(weights, share.weight))
            share.saved += part
            left, weights = left - part, weights - share.weight
            # Many may have saved enough at once, and must not make one long poll of it.
            if part == lacking and spent <= self._budget:
                due.append(id)
                spent, share.saved = spent + share.cost, 0
        return due


def who_gives_way(holders: Collection[Visitor], newcomer: Visitor) -> Visitor | None:
    """When all streams are taken: the visitor who has most, at the address that has most."""
    by_address = Counter(holder.address for holder in holders)
    address = max(by_address, key=by_address.__getitem__, default=newcomer.address)
    if by_address[address] <= by_address[newcomer.address] + 1:
        address = newcomer.address
    there = Counter(holder for holder in holders if holder.address == address)
    for visitor, streams in there.most_common(1):
        if address != newcomer.address or streams > there[newcomer] + 1:
            return visitor
    return None
