"""The matches and players that words on the command line stand for."""

from pathlib import Path

from domain.match.presenting import Audience
from domain.messages import Language
from domain.registry import Registry
from domain.units import Seat
from server.cli.common import find_stream
from server.cli.notices import warn
from server.errors import DamagedStream, OperatorError
from server.exchange.checking import CheckedLog, CutOff
from server.matches.history import game_of, history_up_to, load_history, names_in
from server.replay.opening import Opened, open_file
from server.replay.reel import FileReel, Reel, StoredReel
from server.store import Store


def file_named(source: str) -> Path | None:
    path = Path(source)
    return path if path.suffix or len(path.parts) > 1 or path.is_file() else None


async def stored_reel(store: Store, typed_id: str, games: Registry, at: int | None = None) -> Reel:
    """Damage beyond the version `at` is only a warning."""
    stream = await find_stream(store, typed_id)
    try:
        head = await load_history(store, stream, games)
    except DamagedStream as damage:
        if at is None:
            raise

        head = await history_up_to(store, stream, game_of(stream, games), at)
        if head.version < at:
            raise
        warn(str(damage))
    return StoredReel(store, head, await names_in(store, head))


def opened_file(path: Path, games: Registry) -> Opened:
    opened = open_file(path, games)
    if opened.rest:
        warn(f"{path}: {opened.rest}")
    return opened


def file_reel(path: Path, log: CheckedLog, at: int | None) -> Reel:
    is_enough = isinstance(log.damage, CutOff) or (at is not None and at <= len(log.rows))
    if log.damage and not (is_enough and log.rows):
        raise OperatorError(f"{path}: {log.damage}")

    if log.damage:
        warn(f"{path}: {log.damage}")
    return FileReel(log)


def checked_version(reel: Reel, at: int | None) -> int:
    if at is not None and at > reel.last:
        raise OperatorError(f"--at {at} is past the last version, which is {reel.last}")
    return at or reel.last


def checked_audience(reel: Reel, seat: Seat | None, language: Language) -> Audience:
    seats = len(reel.latest.occupants)
    if seat is not None and seat >= seats:
        raise OperatorError(f"--seat {seat}: the seats are 0 to {seats - 1}")
    return Audience(seat, language)
