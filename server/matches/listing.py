"""What the store keeps beside a match's events."""

from collections.abc import Iterator

import msgspec

from domain.game import AnyGame
from domain.match.events import Created
from domain.match.presenting import Moment
from domain.match.state import OPEN, AnyMatch, due
from domain.release import RELEASE, fingerprint
from domain.units import Millis, Seat, all_seats
from server.store.shapes import Head, Listing, Member, Role, Stream, Summary, Writer

AT_ONCE = Millis(0)


def head_of(moment: Moment) -> Head:
    game, match = moment.game, moment.match

    # A save's time passes when it is next opened, so an old one costs nothing.
    if game.save:
        return Head(match.version, moment.now)

    turn, has_bot_work = 0, False
    for seat in all_seats(len(match.occupants)):
        if moment.legal(seat):
            is_awaited = not (game.may_wait and game.may_wait(match.state, seat))
            turn |= is_awaited << seat
            if seat not in match.people and (is_awaited or not game.cooperative):
                has_bot_work = True

    wake_at = AT_ONCE if has_bot_work and plays_unwatched(game, match) else due(game, match)
    return Head(match.version, moment.now, turn, wake_at)


def listing_of(stream: Stream, game: AnyGame, match: AnyMatch, at: Millis) -> Listing:
    """`at` is the time of the action that ended the match, if one has."""
    created = match.created
    ended = at if match.result else None
    summary = Summary(
        occupants=match.occupants,
        options=created.options,
        host=created.host,
        clock=created.clock,
        rated=match.is_rated,
        result=match.result,
        marks=_marks(stream, game, match),
    )
    if stream.origin == "imported":
        return Listing(game.id, match.status, summary, ended=ended)

    can_be_paired = created.public and match.status == "waiting" and _is_free_for_all(match)
    return Listing(
        game=game.id,
        status=match.status,
        summary=summary,
        members=() if match.was_closed else tuple(_members(game, match)),
        public=created.public,
        terms=terms_of(created) if can_be_paired else None,
        ended=ended,
        earns=stream.origin == "played",
    )


def terms_of(created: Created) -> str:
    terms = (created.game, created.seats, created.options, created.clock, created.rated)
    return msgspec.json.encode(terms, order="sorted").decode()


def plays_unwatched(game: AnyGame, match: AnyMatch) -> bool:
    """Bots left alone at a game that never ends would fill the disk."""
    return not game.endless or bool(match.people)


def this_writer(game: AnyGame, since: int) -> Writer:
    return Writer(RELEASE, fingerprint(game.package), since)


def _marks(stream: Stream, game: AnyGame, match: AnyMatch) -> tuple[str, ...]:
    """A fork has not earned its past. A moved clock earns no mark, so `--dev` matches count."""
    if not game.marks or stream.origin not in ("played", "dev"):
        return ()
    return tuple(sorted(game.marks(match.state)))


def _is_free_for_all(match: AnyMatch) -> bool:
    return all(occupant.player or occupant == OPEN for occupant in match.occupants)


def _members(game: AnyGame, match: AnyMatch) -> Iterator[Member]:
    role: Role = "owner" if game.save else "done" if match.result else "playing"
    players = []

    for seat, occupant in enumerate(match.occupants):
        if occupant.player:
            players.append(occupant.player)
            yield Member(occupant.player, "done" if occupant.left else role, Seat(seat))
        elif occupant.kept_for:
            yield Member(occupant.kept_for, "invited")

    # A host with no seat answers for the table as long as they may close it.
    host = match.created.host
    if host and host not in players and (not match.started or not players):
        yield Member(host, role)
