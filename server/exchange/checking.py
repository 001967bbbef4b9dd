"""How much of a file's match is sound."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from datetime import UTC, datetime

from domain.registry import Registry
from domain.text import printable, quoted, squeezed
from domain.units import MatchId, PlayerId
from server.errors import DamagedStream, OperatorError
from server.exchange.logfile import Header
from server.matches.history import PAGE, History, end_of_action, game_of
from server.matches.rows import check_row
from server.store.shapes import Row, Snapshot, Stream

LONGEST_NAME = 100
LONGEST_STREAM = 2**53
LATEST_TIME = int(datetime(9000, 1, 1, tzinfo=UTC).timestamp()) * 1000


class CutOff(DamagedStream):
    def __init__(self, header: Header, events: int) -> None:
        cause = f"the file is cut off here; it has {events} of its {header.events} events"
        super().__init__(quoted(header.match), events + 1, cause)


@dataclass
class CheckedLog:
    """The `rows` before the first `damage`, and the `history` that they come to."""

    header: Header
    history: History
    rows: list[Row] = field(default_factory=list)
    milestones: list[Snapshot] = field(default_factory=list)
    damage: OperatorError | None = None


def history_for(header: Header, games: Registry) -> History:
    for writer in header.writers:
        if (
            not (writer.release + writer.content).isprintable()
            or abs(writer.since) > LONGEST_STREAM
        ):
            raise DamagedStream(quoted(header.match), 1, "its header's writers cannot be read")

    stream = Stream(MatchId(quoted(header.match)), header.game, "imported", tidy(header.names))
    return History(stream, game_of(stream, games))


def read_through(header: Header, rows: Iterator[Row], history: History) -> Iterator[list[Snapshot]]:
    """Reads a page into the history at each step, and gives its milestones. Raises at damage."""
    for page in _pages(_well_formed(history.stream.id, rows)):
        yield history.read_with_milestones(page)

    if history.version < header.events:
        raise CutOff(header, history.version)
    history.require_whole()


def check_log(header: Header, rows: Iterator[Row], games: Registry) -> CheckedLog:
    checked = CheckedLog(header, history_for(header, games))

    def kept() -> Iterator[Row]:
        for row in rows:
            checked.rows.append(row)
            yield row

    try:
        for milestones in read_through(header, kept(), checked.history):
            checked.milestones += milestones
    except OperatorError as error:
        checked.damage = error
        del checked.rows[checked.history.version :]
    return checked


def tidy(names: Mapping[PlayerId, str]) -> dict[PlayerId, str]:
    return {player: printable(squeezed(name))[:LONGEST_NAME] for player, name in names.items()}


def _well_formed(stream: MatchId, rows: Iterator[Row]) -> Iterator[Row]:
    """What checksums cannot vouch for, since anyone can compute them."""
    previous, action_ends = None, 0
    for row in rows:
        fault = None
        if not all(text.isprintable() for text in (row.actor, row.action, row.key) if text):
            fault = "it holds a control character"
        elif not 0 <= row.at <= LATEST_TIME or (row.span or 0) > LONGEST_STREAM:
            fault = "its time or its span is out of range"
        elif row.version > action_ends and (row.span or 0) > 0:
            action_ends = end_of_action(row)
        elif row.version > action_ends or row.span is not None:
            fault = "it does not fit its action"

        if fault:
            check_row(stream, previous, row)
            raise DamagedStream(stream, row.version, fault)
        yield row
        previous = row


def _pages(rows: Iterator[Row]) -> Iterator[list[Row]]:
    page: list[Row] = []
    try:
        for row in rows:
            page.append(row)
            if len(page) == PAGE:
                yield page
                page = []
    except OperatorError:
        # The rows before the fault may hold an earlier one.
        yield page
        raise
    yield page
