"""What players ask of the table, in the words that the log keeps. Live play and replay share it."""

from collections.abc import Collection

from domain.game import AnyGame
from domain.match import departures, offers, seating
from domain.match.change import Change
from domain.match.state import AnyMatch
from domain.units import Millis, PlayerId, Seat


def grant(
    game: AnyGame,
    match: AnyMatch,
    player: PlayerId,
    request: str,
    own_actions: Collection[int],
    now: Millis,
) -> Change | None:
    """None if it is no request, or one that needs a seat. `own_actions` are for a take-back."""
    words = [int(word) if word.isdecimal() else word for word in request.split()]
    match words:
        case ["fill", str(level)]:
            return seating.fill(game, match, player, level)
        case ["decline", "challenge"]:
            return seating.turn_down(game, match, player)

    seat = match.seat_of(player)
    return None if seat is None else _from_seat(game, match, seat, words, own_actions, now)


def _from_seat(
    game: AnyGame,
    match: AnyMatch,
    seat: Seat,
    words: list[int | str],
    own_actions: Collection[int],
    now: Millis,
) -> Change | None:
    match words:
        case ["offer", "draw"]:
            return offers.offer(game, match, seat, "draw", own_actions, now)
        case ["offer", "takeback"]:
            return offers.offer(game, match, seat, "takeback", own_actions, now)
        case ["accept", "offer", int(offer)]:
            return offers.accept(game, match, seat, offer, now)
        case ["decline", "offer", int(offer)]:
            return offers.decline(game, match, seat, offer)
        case ["claim", int(absent)]:
            return departures.claim(game, match, seat, Seat(absent), now)
        case ["stand", "in", int(absent), str(level)]:
            return departures.stand_in(game, match, seat, Seat(absent), level, now)
        case ["come", "back"]:
            return departures.come_back(game, match, seat, now)
    return None
