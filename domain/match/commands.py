"""The commands that run a game's rules. Each gives events and the match after them, or refuses."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any

import msgspec

from domain.game import AnyGame, Event
from domain.match import events, seating
from domain.match.change import Change, context_of, finish, require_started, require_still_seated
from domain.match.clocks import check_control, fallen_flag, timed
from domain.match.departures import depart, forfeit
from domain.match.offers import declined_by_moving
from domain.match.seating import Plan
from domain.match.state import AnyMatch, begin, due
from domain.refusal import Refusal, invalid, require_turn
from domain.result import Result
from domain.text import squeezed
from domain.units import Millis, Seat
from domain.validation import validated

DEPARTURES = ("resign", "leave")


def create(game: AnyGame, plan: Plan, now: Millis | None = None) -> Change:
    """Lays the table. `start` follows once no seat is open. With no `now` it never expires."""
    _check_terms(game, plan)
    with explained_by(game):
        created = events.Created(
            game=game.id,
            seats=len(plan.occupants),
            options=full_options(game, plan.options),
            seed=plan.seed,
            host=plan.host,
            setup=_checked_setup(game, plan.setup),
            from_record=plan.from_record,
            parent=plan.parent,
            clock=plan.clock,
            rated=plan.rated,
            public=plan.public,
            expires=plan.expiry(now),
            fork=plan.fork,
        )
        change = Change(begin(game, created), (created,))
        change = change.then(game, [*seating.seatings(plan.occupants), *plan.inherits])

    # A trial start, so that a bad set-up is refused now and not to whoever joins last.
    if plan.setup is not None and change.match.open_seats:
        start(game, change, Millis(0))
    return change


def full_options(game: AnyGame, chosen: dict[str, Any]) -> dict[str, Any]:
    options: dict[str, Any] = msgspec.to_builtins(validated(chosen, game.options_type))
    return options


def start(game: AnyGame, change: Change, now: Millis, known: events.Known | None = None) -> Change:
    """Adds the start to the change that filled the last seat."""
    change = change.then(game, [known, events.Started()] if known else [events.Started()])
    with explained_by(game):
        opening = _opening(game, change.match, now, known)
    return timed(game, _play(game, change, opening), now)


def act(game: AnyGame, match: AnyMatch, seat: Seat, action: str, now: Millis) -> Change:
    require_still_seated(match, seat)

    action = squeezed(action)
    if action.lower() in DEPARTURES and not game.save:
        if not match.started:
            return seating.stand_up(game, match, seat)
        return depart(game, match, events.Left(seat, action.lower() == "resign"), now)

    require_started(match)
    try:
        decided = game.decide(match.state, seat, action, context_of(match, now))
    except Refusal as refusal:
        # A seat with nothing to do hears that, whatever else was wrong with its action.
        # A record may move out of turn, so it keeps the rule's own cause.
        require_turn(match.created.from_record or game.legal(match.state, seat, now))
        refusal.catalogue = game.package
        raise

    change = _play(game, Change(match), decided)
    if match.offer:
        change = declined_by_moving(game, change, seat)
    return timed(game, change, now, mover=seat) if match.clocks else change


def tick(game: AnyGame, match: AnyMatch, now: Millis) -> Change:
    """Lets time pass, once `due` has come."""
    deadline = due(game, match)
    assert deadline is not None
    if not match.started:
        return seating.close(game, match, "expired")
    if (seat := fallen_flag(match, deadline)) is not None:
        return forfeit(game, match, seat, "time", now)

    assert game.timekeeping is not None
    decided = game.timekeeping.tick(match.state, context_of(match, now))
    change = timed(game, _play(game, Change(match), decided), now)
    if not change.events or due(game, change.match) == deadline:
        raise RuntimeError(f"{game.id}: a tick must move the deadline on")
    return change


def settle(game: AnyGame, match: AnyMatch, result: Result | None, now: Millis) -> Change:
    """Tells a save how its errand ended."""
    assert game.dispatch is not None
    errand = game.dispatch.current(match.state)
    assert errand is not None

    decided = game.dispatch.settle(match.state, result, context_of(match, now))
    return Change(match).then(game, [events.ErrandEnded(errand.match, result), *decided])


@contextmanager
def explained_by(game: AnyGame) -> Iterator[None]:
    """Points refusals at the game's own messages."""
    try:
        yield
    except Refusal as refusal:
        refusal.catalogue = game.package
        raise


def _opening(
    game: AnyGame, match: AnyMatch, now: Millis, known: events.Known | None
) -> Iterable[Event]:
    created = match.created
    if created.fork or not (game.start or game.setup):
        return []

    context = msgspec.structs.replace(
        context_of(match, now),
        host_seat=match.seat_of(created.host) if created.host else None,
        marks=tuple(map(frozenset, known.marks if known else [()] * created.seats)),
    )
    if game.setup and created.setup is not None:
        return game.setup.start(match.state, validated(created.setup, game.setup.shape), context)
    return game.start(match.state, context) if game.start else []


def _play(game: AnyGame, change: Change, decided: Iterable[Event]) -> Change:
    change = change.then(game, decided)
    result = game.result(change.match.state)

    # A record's result is the one that its file gives.
    if result is None or change.match.created.from_record:
        return change
    return finish(game, change, result)


def _check_terms(game: AnyGame, plan: Plan) -> None:
    fewest, most = game.seats
    seats = len(plan.occupants)
    if not fewest <= seats <= most:
        key = "seat-count-exact" if fewest == most else "seat-count"
        raise invalid(key, fewest=fewest, most=most)

    if plan.clock:
        check_control(plan.clock, seats)
    if (plan.rated or plan.clock) and game.cooperative:
        raise invalid("terms-need-rivals")
    if plan.rated and (seats == 1 or any(occupant.level for occupant in plan.occupants)):
        raise invalid("rated-needs-people")


def _checked_setup(game: AnyGame, setup: dict[str, Any] | None) -> dict[str, Any] | None:
    if setup is None:
        return None
    if game.setup is None:
        raise invalid("no-setup")
    validated(setup, game.setup.shape)
    return setup
