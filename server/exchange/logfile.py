"""A match as JSON Lines: a versioned header, then a line for each stored row."""

import io
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import BinaryIO

import msgspec
from msgspec import Raw, Struct

from domain.text import quoted
from domain.units import MatchId, Millis, PlayerId
from server.errors import OperatorError
from server.store.shapes import Row, Writer

FORMAT = "bunker-log"
FORMAT_VERSION = 1


class Header(Struct, frozen=True):
    """`events` counts the lines that follow, which shows when a file has been cut short."""

    format: str
    version: int
    match: MatchId
    game: str
    origin: str
    events: int
    names: dict[PlayerId, str]
    writers: list[Writer]


class Line(Struct, frozen=True, omit_defaults=True, kw_only=True):
    version: int
    at: Millis
    actor: str | None = None
    action: str | None = None
    key: str | None = None
    span: int | None = None
    event: Raw
    checksum: str


class _Kind(Struct):
    format: str | None = None
    version: int | None = None


@dataclass
class Log:
    header: Header
    rows: list[Row] = field(default_factory=list)
    fault: str | None = None

    @property
    def is_cut_off(self) -> bool:
        return len(self.rows) < self.header.events


def header_line(header: Header) -> str:
    return msgspec.json.encode(header).decode() + "\n"


def row_line(row: Row) -> str:
    line = Line(**{**msgspec.structs.asdict(row), "event": Raw(row.event)})
    return msgspec.json.encode(line).decode() + "\n"


def read_logs(file: BinaryIO) -> Iterator[Log]:
    """Each match of a file. Prose before, between and after matches is passed over."""
    log: Log | None = None

    for number, text in _numbered_lines(file):
        is_inside = log is not None and log.is_cut_off
        if not is_inside and not text.lstrip().startswith(('{"', '{ "')):
            continue

        try:
            item = _parse(text)
        except (ValueError, RecursionError) as error:
            fault = f"line {number} cannot be read: {error}"
            if log is None or not is_inside:
                yield from filter(None, [log])
                raise OperatorError(fault) from None

            # A last line that stops in the middle is only where the file was cut off.
            if text.endswith("\n"):
                log.fault = log.fault or fault
            continue

        if isinstance(item, Header):
            yield from filter(None, [log])
            log = Log(item)
        elif log is None:
            raise OperatorError(f"line {number} is an event, but no header comes before it")
        else:
            log.rows.append(item)

    if log is None:
        raise OperatorError(
            "this is not a Bunker log, as it has no header line; "
            "for a record in another format, use `import --format`"
        )
    yield log


def _numbered_lines(file: BinaryIO) -> Iterator[tuple[int, str]]:
    lines = io.TextIOWrapper(file, encoding="utf-8-sig")
    try:
        for number, text in enumerate(lines, start=1):
            if text.strip():
                yield number, text
    except UnicodeDecodeError:
        raise OperatorError("it is not UTF-8 text: save it as UTF-8") from None


def _parse(text: str) -> Header | Row:
    kind = msgspec.json.decode(text, type=_Kind)
    if kind.format is None:
        line = msgspec.json.decode(text, type=Line)

        # Checksums are of the compact text, whatever spacing an editor has added since.
        event = msgspec.json.format(bytes(line.event), indent=-1).decode()
        return Row(**{**msgspec.structs.asdict(line), "event": event})

    if kind.format != FORMAT:
        raise ValueError(f"its format is {quoted(kind.format)!r}, not {FORMAT!r}")
    if kind.version != FORMAT_VERSION:
        raise ValueError(
            f"it is log version {kind.version}, and this release reads version {FORMAT_VERSION}"
        )
    return msgspec.json.decode(text, type=Header)
