"""A match as JSON Lines: a versioned header, then a line for each stored row.

A file may hold several matches. A report is such a file with one more line at the top.
"""

import io
from collections.abc import Iterator
from typing import Any, BinaryIO

import msgspec
from msgspec import Raw, Struct

from domain.text import printable, quoted
from domain.units import MatchId, Millis, PlayerId
from server.errors import OperatorError
from server.store.shapes import Row, Writer

FORMAT = "bunker-log"
REPORT_FORMAT = "bunker-report"
FORMAT_VERSION = 1


class Header(Struct, frozen=True, omit_defaults=True):
    """`events` counts the lines that follow, which shows when a file has been cut short."""

    format: str
    version: int
    match: MatchId
    game: str
    origin: str
    events: int
    names: dict[PlayerId, str]
    writers: list[Writer]
    seed_hash: str | None = None


class Report(Struct, frozen=True, omit_defaults=True, kw_only=True):
    """What went wrong when the match had so many `events`. A player's report has no `action`.

    `content_file` is the text of the operator's own, and `plan` a match that could not be created.
    `left_out` are the streams that were too long or too damaged to follow.
    """

    format: str
    version: int
    match: MatchId
    game: str
    events: int
    at: Millis
    release: str
    content: str
    actor: str | None = None
    action: str | None = None
    note: str = ""
    traceback: list[str] = []
    plan: dict[str, Any] | None = None
    content_file: str | None = None
    left_out: list[MatchId] = []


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


class _Unreadable(Struct):
    cause: str
    is_whole_line: bool


class LogFile:
    """Reads as it goes, in flat memory. Prose before, between and after matches is passed over."""

    def __init__(self, file: BinaryIO) -> None:
        self.report: Report | None = None
        self._lines = _numbered_lines(file)
        self._unread: tuple[int, str] | None = None
        self._has_header = False
        self._is_between_matches = True

    def __iter__(self) -> Iterator[tuple[Header, Iterator[Row]]]:
        """Each match's rows must be read before the next match is asked for."""
        while header := self._find_header():
            self._has_header, self._is_between_matches = True, False
            yield header, self._rows(header)

        if not self._has_header and self.report is None:
            raise OperatorError(
                "this is not a Bunker log, as it has no header line; "
                "for a record in another format, use `import --format`"
            )

    def _find_header(self) -> Header | None:
        """Passes over what is left of a match that could not be read to its end."""
        while line := self._next_line():
            number, text = line
            item = _parse(number, text) if _is_data(text) else None

            if isinstance(item, Header):
                return item
            if isinstance(item, Report):
                self.report = self.report or item
            elif isinstance(item, _Unreadable) and self._is_between_matches:
                raise OperatorError(item.cause)
            elif item and not self._has_header:
                raise OperatorError(f"line {number} is an event, but no header comes before it")
        return None

    def _rows(self, header: Header) -> Iterator[Row]:
        missing = header.events
        while line := self._next_line():
            number, text = line
            if missing <= 0 and not _is_data(text):
                continue

            item = _parse(number, text)
            if isinstance(item, Row):
                missing -= 1
                yield item
            elif missing <= 0 or not isinstance(item, _Unreadable):
                self._unread, self._is_between_matches = line, True
                return

            # A last line that stops in the middle is only where the file was cut off.
            elif item.is_whole_line:
                raise OperatorError(f"match {quoted(header.match)}: {item.cause}")

    def _next_line(self) -> tuple[int, str] | None:
        line, self._unread = self._unread, None
        return line or next(self._lines, None)


def header_line(header: Header | Report) -> str:
    return msgspec.json.encode(header).decode() + "\n"


def row_line(row: Row) -> str:
    line = Line(**{**msgspec.structs.asdict(row), "event": Raw(row.event)})
    return msgspec.json.encode(line).decode() + "\n"


def _numbered_lines(file: BinaryIO) -> Iterator[tuple[int, str]]:
    lines = io.TextIOWrapper(file, encoding="utf-8-sig")
    try:
        for number, text in enumerate(lines, start=1):
            if text.strip():
                yield number, text
    except UnicodeDecodeError as error:
        # A file may be cut off inside a letter.
        if error.reason != "unexpected end of data":
            raise OperatorError("it is not UTF-8 text: save it as UTF-8") from None


def _is_data(text: str) -> bool:
    return text.lstrip().startswith(('{"', '{ "'))


def _parse(number: int, text: str) -> Header | Report | Row | _Unreadable:
    try:
        kind = msgspec.json.decode(text, type=_Kind)
        return _row(text) if kind.format is None else _heading(kind, text)
    except (ValueError, RecursionError) as error:
        return _Unreadable(
            f"line {number} cannot be read: {printable(str(error))}", text.endswith("\n")
        )


def _row(text: str) -> Row:
    line = msgspec.json.decode(text, type=Line)

    # Checksums are of the compact text, whatever spacing an editor has added since.
    event = msgspec.json.format(bytes(line.event), indent=-1).decode()
    return Row(**{**msgspec.structs.asdict(line), "event": event})


def _heading(kind: _Kind, text: str) -> Header | Report:
    if kind.format not in (FORMAT, REPORT_FORMAT):
        raise ValueError(f"its format is {quoted(str(kind.format))!r}, not {FORMAT!r}")
    if kind.version != FORMAT_VERSION:
        raise ValueError(
            f"it is log version {kind.version}, and this release reads version {FORMAT_VERSION}"
        )

    if kind.format == FORMAT:
        return msgspec.json.decode(text, type=Header)
    return msgspec.json.decode(text, type=Report)
