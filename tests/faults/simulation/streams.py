"""Replays each stream from the disk, and holds updates, clocks and errands against it."""

from collections import Counter
from itertools import pairwise

import msgspec

from domain.match import events
from domain.match.codec import decode_event
from domain.match.presenting import reveal
from domain.match.state import fold
from domain.registry import installed_games

# A heartbeat bears the time at which it set out, which may be just before an outage ends.
SLACK_MILLIS = 500

ROWS = "SELECT at, event FROM events WHERE stream = ? ORDER BY version"


class Replayed:
    """`events`, `times` and `states` are all by version."""

    def __init__(self, match, game, rows):
        self.id = match
        self.game = game
        self.events, self.times, self.states = {}, {}, {}
        self.last = None
        for version, (at, text) in enumerate(rows, start=1):
            event = decode_event(game, text)
            self.last = fold(game, [event], self.last)
            self.events[version], self.times[version], self.states[version] = event, at, self.last

    def of_kind(self, kind):
        return {version: each for version, each in self.events.items() if isinstance(each, kind)}

    def shown(self, seat, after, until):
        seen = []
        for version in range(after + 1, until + 1):
            if event := reveal(self.game, self.events[version], seat):
                seen.append({"version": version, "at": self.times[version], "event": event})
        return _as_json(seen)


def check_streams(ledger, disk):
    streams = [
        Replayed(match, installed_games()[game], disk.sql(ROWS, number))
        for number, match, game in disk.sql("SELECT number, id, game FROM streams")
    ]
    for stream in streams:
        ledger.counts["matches"] += 1
        ledger.counts.update(type(event).__name__ for event in _notable(stream))
        ledger.counts["events"] += len(stream.events)
        for sighting in ledger.sightings[stream.id]:
            _check_update(ledger, stream, sighting)
        _check_flags(ledger, stream)
        _check_returned_time(ledger, stream)

    _check_errands(ledger, streams)


def _notable(stream):
    kinds = events.TakenBack | events.TimeReturned | events.StoodIn | events.ErrandEnded
    return stream.of_kind(kinds).values()


def _check_update(ledger, stream, sighting):
    player, update, known, is_catching_up = sighting
    version, seat, seen = update["version"], update["seat"], update["events"]
    where = (stream.id, "from", known, "to", version)
    ledger.counts["updates"] += 1

    match = stream.states.get(version)
    ledger.require(match, "shown but never stored", *where)
    if match is None:
        return

    # Only a request for the past may bring an event for the second time.
    after = seen[0]["version"] - 1 if seen else version
    if known is not None:
        has_risen = version > known or (is_catching_up and version == known)
        ledger.require(has_risen, "a version did not rise", *where)
        after = min(after, known) if is_catching_up else known
    ledger.require(seen == stream.shown(seat, after, version), "events differ", *where)

    ledger.require(seat == match.seat_of(player), "the wrong seat", *where)
    ledger.require(update["result"] == _as_json(match.result), "results differ", *where)
    names = [each["name"] for each in update["seats"] if each["kind"] == "person"]
    ledger.require(all(name.startswith("phone") for name in names), "a name is lost", *where)

    # The views of saves and of solo games show the time.
    if len(match.occupants) > 1:
        view = stream.game.view(match.state, seat, stream.times[version])
        ledger.require(update["view"] == _as_json(view), "views differ", *where)


def _check_flags(ledger, stream):
    """A player who loses on time has had all of it, while the server could take their move."""
    for version, left in stream.of_kind(events.Left).items():
        if left.cause != "time":
            continue

        settings = [each for at, each in stream.of_kind(events.ClocksSet).items() if at < version]
        moments = [*(setting.at for setting in settings), stream.times[version]]
        had = 0
        for setting, (began, ended) in zip(settings, pairwise(moments), strict=True):
            if left.seat in setting.running:
                # A move that was taken in during an outage, and stored after it, lost nothing.
                is_last = setting is settings[-1]
                felt = [each for each in ledger.outages if is_last or each[1] <= ended]
                had += ended - began - _downtime_between(felt, began, ended)

        ledger.counts["flags"] += 1
        is_fair = had >= stream.last.created.clock.seconds * 1000
        ledger.require(is_fair, "a flag fell through downtime", stream.id, version, had, "ms")


def _check_returned_time(ledger, stream):
    for version, returned in stream.of_kind(events.TimeReturned).items():
        passed = stream.times[version] - stream.states[version].clocks.at
        ledger.require(returned.millis <= passed, "time was returned twice", stream.id, version)


def _downtime_between(outages, began, ended):
    """Outages of the disk and of the servers may overlap."""
    down = 0
    for start, end in sorted(outages):
        start, end = max(start, began), min(end - SLACK_MILLIS, ended)
        if start < end:
            down, began = down + end - start, end
    return down


def _check_errands(ledger, streams):
    counted = Counter()
    results = {}
    for stream in streams:
        for ended in stream.of_kind(events.ErrandEnded).values():
            counted[stream.id, ended.match] += 1
            results[ended.match] = ended.result

    for stream in streams:
        if save := stream.last.created.parent:
            times = counted.pop((save, stream.id), 0)
            ledger.require(times == 1, "an errand did not count once", stream.id, times)

            result = None if stream.last.occupants[0].resigned else stream.last.result
            is_true = results.get(stream.id) == result
            ledger.require(is_true, "an errand counted for another result", stream.id)
    ledger.require(not counted, "an errand counted but was never played", counted)


def _as_json(value):
    return msgspec.json.decode(msgspec.json.encode(value))
