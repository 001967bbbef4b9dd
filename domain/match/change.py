"""What every command gives, and the steps that commands share."""

from collections.abc import Iterable

from msgspec import Struct

from domain.game import AnyGame, Context, Event
from domain.match import events
from domain.match.state import AnyMatch, evolve
from domain.randomness import Random
from domain.refusal import Code, Refusal
from domain.result import Result
from domain.units import Millis, Seat


class Change(Struct, frozen=True, gc=False):
    """Events that are stored together or not at all, and the match after them."""

    match: AnyMatch
    events: tuple[Event, ...] = ()

    def then(self, game: AnyGame, more: Iterable[Event]) -> "Change":
        match, added = self.match, tuple(more)
        for event in added:
            match = evolve(game, match, event)
        return Change(match, self.events + added)


def finish(game: AnyGame, change: Change, result: Result) -> Change:
    return change.then(game, [events.Finished(result)])


def context_of(match: AnyMatch, now: Millis) -> Context:
    random = Random(match.created.seed, match.played)
    return Context(now, random, match.people, match.created.from_record, match.created.host or "")


def require_unfinished(match: AnyMatch) -> None:
    if match.result:
        raise Refusal(Code.FINISHED, "match-finished")


def require_still_seated(match: AnyMatch, seat: Seat) -> None:
    require_unfinished(match)
    if match.occupants[seat].left:
        raise Refusal(Code.FORBIDDEN, "you-left")


def require_started(match: AnyMatch) -> None:
    if not match.started:
        raise Refusal(Code.NOT_YOUR_TURN, "not-started")
