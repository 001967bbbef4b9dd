"""All that the players asked and were told, for the checker to hold against the disk."""

import hashlib
from collections import Counter, defaultdict
from typing import NamedTuple

import msgspec

from tests.faults.simulation.virtual import elapsed


class Exchange(NamedTuple):
    """There is no `reply` if the line dropped first."""

    player: str
    request: dict
    reply: dict | None
    was_stored_before: bool

    @property
    def outcome(self):
        if self.reply is None or self.reply.get("code") == "unavailable":
            return "in doubt"
        return "acknowledged" if self.reply["op"] == "ok" else "refused"


class Sighting(NamedTuple):
    """An update, with the version that its connection had `known` before it, if any."""

    player: str
    update: dict
    known: int | None
    is_catching_up: bool


class Ledger:
    def __init__(self):
        self.exchanges = []
        self.sightings = defaultdict(list)
        self.outages = []
        self.violations = []
        self.counts = Counter()
        self._trace = hashlib.sha256()

    @property
    def digest(self):
        return self._trace.hexdigest()[:16]

    def trace(self, *happening):
        self._trace.update(msgspec.json.encode((elapsed(), happening)))

    def require(self, condition, rule, *evidence):
        if not condition:
            self.violations.append(f"{rule}: {' '.join(map(str, evidence))}")
