"""Files as new, read-only matches. Imports earn nothing and overwrite nothing."""

from collections.abc import Iterator
from typing import BinaryIO

from msgspec.structs import replace

from domain.game import AnyGame
from domain.match.presenting import Audience, Moment
from domain.match.recording import play_record, record_player, write_record
from domain.messages import Message
from domain.records import Record, Unreadable
from domain.refusal import Refusal
from domain.registry import Registry
from domain.text import printable, quoted
from domain.units import MatchId, Millis, all_seats
from server.errors import DamagedStream, OperatorError
from server.exchange.checking import CheckedLog, check_log, tidy
from server.exchange.logfile import LogFile
from server.matches.history import snapshots_due
from server.matches.listing import listing_of, this_writer
from server.matches.rows import Cause, entry_of, new_match_id, rows_after
from server.store.shapes import Append, Row, Snapshot, Stream


def record_games(games: Registry) -> dict[str, AnyGame]:
    """The games that have a customary record format, by its name."""
    return {game.record_format.name: game for game in games.values() if game.record_format}


def read_file(
    file: BinaryIO, form: str, games: Registry, now: Millis
) -> Iterator[Append | OperatorError]:
    """Each game of a file, ready to store, or else why it cannot come in."""
    if form == "jsonl":
        return _from_logs(file, games)
    return _from_records(file, record_games(games)[form], now)


def imported(log: CheckedLog, match: MatchId) -> Append:
    """A log that ends with a whole action, under a new id."""
    history = log.history
    stream = replace(history.stream, id=match)
    return Append(
        stream=match,
        rows=log.rows,
        new=stream,
        writers=log.header.writers,
        listing=listing_of(stream, history.game, history.match, history.ended),
        snapshots=log.milestones,
    )


def _from_logs(file: BinaryIO, games: Registry) -> Iterator[Append | OperatorError]:
    logs = LogFile(file)
    is_empty = True

    for header, rows in logs:
        is_empty = False
        try:
            log = check_log(header, rows, games)
            _require_presentable(log)
        except OperatorError as error:
            yield error
        else:
            yield imported(log, new_match_id())

    if is_empty:
        raise OperatorError("this report holds no match")


def _require_presentable(log: CheckedLog) -> None:
    if log.damage:
        raise log.damage

    history, stream = log.history, log.history.stream
    moment = Moment(stream.id, history.game, history.match, {}, Millis(0))
    try:
        entries = [entry_of(stream.id, history.game, row) for row in log.rows]
        for seat in (None, *all_seats(len(history.match.occupants))):
            moment.update(Audience(seat), entries)
        if history.game.record_format:
            write_record(moment, entries)
    except Exception as error:
        raise DamagedStream(stream.id, history.version, f"it cannot be shown: {error!r}") from error


def _from_records(file: BinaryIO, game: AnyGame, now: Millis) -> Iterator[Append | OperatorError]:
    assert game.record_format is not None
    number = 0

    for number, record in enumerate(game.record_format.read(file), start=1):
        if isinstance(record, Unreadable):
            yield _left_out(game, number, record.names, record.cause)
            continue

        try:
            yield _played_through(game, record, now)
        except Refusal as refusal:
            yield _left_out(game, number, record.names, refusal.message)

    if number == 0:
        raise OperatorError(f"it holds no {game.record_format.name.upper()} games")


def _played_through(game: AnyGame, record: Record, now: Millis) -> Append:
    rows: list[Row] = []
    snapshots: list[Snapshot] = []
    for seat, action, change in play_record(game, record, now):
        cause = Cause(None if seat is None else record_player(seat), printable(action))
        snapshots += snapshots_due(len(rows), change.match)
        rows += rows_after(rows[-1] if rows else None, change.events, cause, now)

    names = {record_player(seat): name for seat, name in enumerate(record.names)}
    stream = Stream(new_match_id(), game.id, "imported", tidy(names))
    return Append(
        stream=stream.id,
        rows=rows,
        new=stream,
        writers=[this_writer(game, 1)],
        listing=listing_of(stream, game, change.match, now),
        snapshots=[snapshot for snapshot in snapshots if snapshot.is_milestone],
    )


def _left_out(game: AnyGame, number: int, names: tuple[str, ...], cause: Message) -> OperatorError:
    players = " – ".join(quoted(name) for name in names if name)
    title = f"game {number} ({players})" if players else f"game {number}"
    return OperatorError(f"{title}: {game.speaker('en').tell(cause)}")
