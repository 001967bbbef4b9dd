"""Events as rows, each with a checksum that is chained to the row before."""

import hashlib
import secrets
from collections.abc import Sequence

import msgspec

from domain.game import AnyGame, Event
from domain.match.codec import decode_event, encode
from domain.match.presenting import Entry
from domain.units import ID_COUNT, MatchId, Millis, PlayerId, match_id
from server.errors import DamagedStream
from server.store.shapes import Row

# Copying one is quicker than making one.
_BLANK_DIGEST = hashlib.blake2b(digest_size=12)
_encode = msgspec.json.Encoder().encode


class Cause(msgspec.Struct, frozen=True, gc=False):
    """Who did what. The actor is a player's id, `bot:SEAT`, or None for the server."""

    actor: str | None
    action: str
    key: str | None = None


def new_match_id() -> MatchId:
    return match_id(secrets.randbelow(ID_COUNT))


def save_id(player: PlayerId, game: str, slot: int = 0) -> MatchId:
    """A save is found by its id, so the store's unique ids keep a player to one of each."""
    digest = hashlib.blake2b(f"{player}/{game}/{slot}".encode(), digest_size=16).digest()
    return match_id(int.from_bytes(digest))


def as_match_id(typed: str) -> MatchId:
    return MatchId("".join(typed.lower().split()))


def rows_after(
    previous: Row | None, events: Sequence[Event], cause: Cause, at: Millis
) -> list[Row]:
    version, checksum = (previous.version, previous.checksum) if previous else (0, "")
    rows: list[Row] = []

    for event in events:
        version += 1
        action, key, span = (None, None, None) if rows else (cause.action, cause.key, len(events))
        fields = (version, at, cause.actor, action, key, span, encode(event))
        checksum = _checksum((checksum, *fields))
        rows.append(Row(*fields, checksum))
    return rows


def check_row(stream: str, previous: Row | None, row: Row) -> None:
    version, checksum = (previous.version, previous.checksum) if previous else (0, "")
    if row.version != version + 1:
        raise DamagedStream(stream, version + 1, f"missing or out of order: {row.version} is next")
    if row.checksum != _checksum_of(row, checksum):
        raise DamagedStream(stream, row.version, "it does not match its checksum")


def is_chain(previous: Row | None, rows: Sequence[Row]) -> bool:
    """Whether `check_row` would pass them all."""
    version, checksum = (previous.version, previous.checksum) if previous else (0, "")
    for row in rows:
        version += 1
        checksum = _checksum_of(row, checksum)
        if row.checksum != checksum or row.version != version:
            return False
    return True


def events_of(game: AnyGame, rows: Sequence[Row]) -> list[Event]:
    return [decode_event(game, row.event) for row in rows]


def entry_of(stream: str, game: AnyGame, row: Row) -> Entry:
    try:
        return Entry(row.version, row.at, decode_event(game, row.event))
    except Exception as error:
        raise DamagedStream(stream, row.version, f"it cannot be read: {error}") from error


def _checksum_of(row: Row, previous: str) -> str:
    return _checksum(
        (previous, row.version, row.at, row.actor, row.action, row.key, row.span, row.event)
    )


def _checksum(fields: tuple[object, ...]) -> str:
    digest = _BLANK_DIGEST.copy()
    digest.update(_encode(fields))
    return digest.hexdigest()
