"""The other matches that a stream refers to."""

from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from domain.game import AnyGame, Event
from domain.match import events
from domain.match.state import AnyMatch
from domain.units import MatchId


class Reference(NamedTuple):
    match: MatchId
    kind: Literal["save", "source", "errand", "rematch"]


def named_by(happened: Iterable[Event]) -> Iterator[Reference]:
    for event in happened:
        match event:
            case events.Created(parent=parent) if parent:
                yield Reference(parent, "save")
            case events.Created(fork=fork) if fork:
                yield Reference(fork.match, "source")
            case events.ErrandEnded(match=errand):
                yield Reference(errand, "errand")
            case events.Continued(match=rematch):
                yield Reference(rematch, "rematch")


def current_errand(game: AnyGame, match: AnyMatch) -> Iterator[Reference]:
    if game.dispatch and (errand := game.dispatch.current(match.state)):
        yield Reference(errand.match, "errand")
