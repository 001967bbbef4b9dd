"""Draws and take-backs. One offer stands at a time, and every answer names it."""

from collections.abc import Collection

from domain.game import AnyGame
from domain.match import events
from domain.match.change import Change, finish, require_started, require_still_seated
from domain.match.clocks import timed
from domain.match.state import AnyMatch, has_offers
from domain.refusal import Code, Refusal
from domain.result import Outcome, Result
from domain.units import Millis, Seat
from domain.wire import Offer, OfferKind


def offer(
    game: AnyGame,
    match: AnyMatch,
    seat: Seat,
    kind: OfferKind,
    own_actions: Collection[int],
    now: Millis,
) -> Change:
    """`own_actions` are the versions at which the seat's latest actions began."""
    require_still_seated(match, seat)
    require_started(match)
    if kind not in may_offer(game, match, seat):
        raise Refusal(Code.FORBIDDEN, _why_not(game, match, seat, kind))

    back_to = None
    if kind == "takeback":
        back_to = max(
            (version for version, _ in match.past if version in own_actions), default=None
        )
        if back_to is None:
            raise Refusal(Code.FORBIDDEN, "nothing-to-take-back")

    waiting = tuple(sorted(_players(match) - {seat}))
    change = Change(match).then(game, [events.Offered(seat, kind, waiting, back_to)])
    return _carried_out(game, change, now)


def accept(game: AnyGame, match: AnyMatch, seat: Seat, offer_id: int, now: Millis) -> Change:
    standing = _named(match, seat, offer_id)
    if seat not in standing.waiting:
        raise Refusal(Code.FORBIDDEN, "offer-not-yours")
    return _carried_out(game, Change(match).then(game, [events.OfferAccepted(seat, offer_id)]), now)


def decline(game: AnyGame, match: AnyMatch, seat: Seat, offer_id: int) -> Change:
    withdrawn = _named(match, seat, offer_id).seat == seat
    return Change(match).then(game, [events.OfferDeclined(seat, offer_id, withdrawn)])


def declined_by_moving(game: AnyGame, change: Change, seat: Seat) -> Change:
    standing = change.match.offer
    if standing is None or seat not in standing.waiting:
        return change
    return change.then(game, [events.OfferDeclined(seat, standing.id)])


def may_offer(game: AnyGame, match: AnyMatch, seat: Seat | None) -> tuple[OfferKind, ...]:
    if seat is None or match.result or not match.started or match.occupants[seat].left:
        return ()
    if not has_offers(game, match):
        return ()
    if match.offer and match.offer.seat != seat:
        return ()

    kinds: tuple[OfferKind, ...] = ()
    if not match.has_bots and (seat, "draw") not in match.offered:
        kinds += ("draw",)
    if match.past and (seat, "takeback") not in match.offered:
        kinds += ("takeback",)
    return kinds


def _why_not(game: AnyGame, match: AnyMatch, seat: Seat, kind: OfferKind) -> str:
    if not has_offers(game, match):
        return "no-offers"
    if match.offer and match.offer.seat != seat:
        return "answer-the-offer"
    if (seat, kind) in match.offered:
        return "offered-already"
    return "bots-take-no-draws" if kind == "draw" else "nothing-to-take-back"


def _players(match: AnyMatch) -> set[Seat]:
    """A bot agrees to anything for itself, but to nothing for a player whose seat it holds."""
    seated = enumerate(match.occupants)
    return {Seat(seat) for seat, occupant in seated if occupant.player and not occupant.left}


def _named(match: AnyMatch, seat: Seat, offer_id: int) -> Offer:
    require_still_seated(match, seat)
    if match.offer is None or match.offer.id != offer_id:
        raise Refusal(Code.STALE, "offer-gone")
    return match.offer


def _carried_out(game: AnyGame, change: Change, now: Millis) -> Change:
    match = change.match
    assert match.offer is not None
    if match.offer.waiting:
        return change

    if match.offer.kind == "takeback":
        assert match.back_to is not None
        change = change.then(game, [events.TakenBack(match.offer.seat, match.back_to)])
    else:
        outcomes: list[Outcome] = ["loss" if each.left else "draw" for each in match.occupants]
        change = finish(game, change, Result((), tuple(outcomes), "agreed"))
    return timed(game, change, now)
