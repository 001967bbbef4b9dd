"""How much of a file's match is sound."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from domain.registry import Registry
from domain.text import printable, quoted, squeezed
from domain.units import MatchId, PlayerId
from server.errors import DamagedStream, OperatorError
from server.exchange.logfile import Header
from server.matches.history import History, game_of
from server.matches.rows import check_row
from server.store.shapes import Row, Snapshot, Stream

LONGEST_NAME = 100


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
    stream = Stream(MatchId(quoted(header.match)), header.game, "imported", tidy(header.names))
    return History(stream, game_of(stream, games))


def sound_rows(
    header: Header, rows: Iterator[Row], history: History
) -> Iterator[tuple[Row, list[Snapshot]]]:
    """Reads each row into the history, and gives it with its milestone. Raises at damage."""
    for row in rows:
        if not all(text.isprintable() for text in (row.actor, row.action, row.key) if text):
            raise DamagedStream(history.stream.id, row.version, "it holds a control character")
        if history.at_rest != bool(row.span and row.span > 0):
            check_row(history.stream.id, history.last, row)
            raise DamagedStream(history.stream.id, row.version, "it does not fit its action")
        yield row, history.read_with_milestones([row])

    if history.version < header.events:
        raise CutOff(header, history.version)
    history.require_whole()


def check_log(header: Header, rows: Iterator[Row], games: Registry) -> CheckedLog:
    checked = CheckedLog(header, history_for(header, games))
    try:
        for row, milestones in sound_rows(header, rows, checked.history):
            checked.rows.append(row)
            checked.milestones += milestones
    except OperatorError as error:
        checked.damage = error
    return checked


def tidy(names: Mapping[PlayerId, str]) -> dict[PlayerId, str]:
    return {player: printable(squeezed(name))[:LONGEST_NAME] for player, name in names.items()}
