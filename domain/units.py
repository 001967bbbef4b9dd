"""Types for values that a bare int or str would let us mix up, and their arithmetic."""

from functools import cache
from typing import NewType

Seat = NewType("Seat", int)
Millis = NewType("Millis", int)
PlayerId = NewType("PlayerId", str)
MatchId = NewType("MatchId", str)

MINUTE = 60_000
HOUR = 60 * MINUTE
DAY = 24 * HOUR

# No letter or digit that is easily taken for another, since people read these codes aloud.
ID_ALPHABET = "23456789abcdefghjkmnpqrstuvwxyz"
ID_LENGTH = 10
ID_COUNT = len(ID_ALPHABET) ** ID_LENGTH


def match_id(number: int) -> MatchId:
    letters = []
    for _ in range(ID_LENGTH):
        number, letter = divmod(number, len(ID_ALPHABET))
        letters.append(ID_ALPHABET[letter])
    return MatchId("".join(letters))


@cache
def all_seats(count: int) -> tuple[Seat, ...]:
    return tuple(Seat(number) for number in range(count))


@cache
def seats_from(first: int, count: int) -> tuple[Seat, ...]:
    """Every seat once, in playing order, starting at `first` (which may be past the end)."""
    return tuple(Seat((first + step) % count) for step in range(count))


def opponent(seat: Seat) -> Seat:
    return Seat(1 - seat)


def rounded_up(amount: int, divisor: int) -> int:
    return -(-amount // divisor)
