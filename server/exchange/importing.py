"""Files as new, read-only matches. Imports earn nothing and overwrite nothing."""

from collections.abc import Iterator, Mapping
from typing import BinaryIO

from domain.game import AnyGame
from domain.match.presenting import Audience, Moment
from domain.match.recording import play_record, record_player
from domain.messages import Message
from domain.records import Record, Unreadable
from domain.refusal import Refusal
from domain.registry import Registry
from domain.text import printable, quoted, squeezed
from domain.units import MatchId, Millis, PlayerId
from server.errors import DamagedStream, OperatorError
from server.exchange.logfile import Log, read_logs
from server.matches.history import History, game_of
from server.matches.listing import this_writer
from server.matches.rows import Cause, new_match_id, rows_after
from server.store.shapes import Append, Row, Stream

LONGEST_NAME = 100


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


def stream_of(log: Log, match: MatchId | None = None) -> Stream:
    shown_id = MatchId(quoted(log.header.match))
    return Stream(match or shown_id, log.header.game, "imported", _tidy(log.header.names))


def _from_logs(file: BinaryIO, games: Registry) -> Iterator[Append | OperatorError]:
    for log in read_logs(file):
        try:
            _check_log(log, games)
        except OperatorError as error:
            yield error
        else:
            stream = stream_of(log, new_match_id())
            yield Append(stream.id, log.rows, new=stream, writers=log.header.writers)


def _check_log(log: Log, games: Registry) -> None:
    stream = stream_of(log)
    if log.fault:
        raise OperatorError(f"match {stream.id}: {log.fault}")

    history = History(stream, game_of(stream, games))
    for row in log.rows:
        if not all(text.isprintable() for text in (row.actor, row.action, row.key) if text):
            raise DamagedStream(stream.id, row.version, "it holds a control character")
        history.read(row)

    if log.is_cut_off:
        cause = f"the file is cut off here, and should have {log.header.events} events"
        raise DamagedStream(stream.id, len(log.rows) + 1, cause)

    history.require_whole()
    moment = Moment(stream.id, history.game, history.match, {}, Millis(0))
    try:
        moment.update(Audience(None), history.entries)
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
    for seat, action, change in play_record(game, record, now):
        cause = Cause(None if seat is None else record_player(seat), printable(action))
        rows += rows_after(rows[-1] if rows else None, change.events, cause, now)

    names = {record_player(seat): name for seat, name in enumerate(record.names)}
    stream = Stream(new_match_id(), game.id, "imported", _tidy(names))
    return Append(stream.id, rows, new=stream, writers=[this_writer(game, 1)])


def _left_out(game: AnyGame, number: int, names: tuple[str, ...], cause: Message) -> OperatorError:
    players = " – ".join(quoted(name) for name in names if name)
    title = f"game {number} ({players})" if players else f"game {number}"
    return OperatorError(f"{title}: {game.speaker('en').tell(cause)}")


def _tidy(names: Mapping[PlayerId, str]) -> dict[PlayerId, str]:
    return {player: printable(squeezed(name))[:LONGEST_NAME] for player, name in names.items()}
