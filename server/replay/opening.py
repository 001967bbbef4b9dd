"""Opening a log or a report file."""

from pathlib import Path
from typing import NamedTuple

from domain.content import ContentError
from domain.registry import Registry
from domain.text import quoted
from server.content import tuned
from server.errors import OperatorError
from server.exchange.checking import CheckedLog, check_log
from server.exchange.logfile import LogFile, Report
from server.settings import MIB

LARGEST_FILE_MIB = 256


class Opened(NamedTuple):
    """`games` have the content that a report came with. `rest` is why the file's end is unread."""

    logs: list[CheckedLog]
    report: Report | None
    games: Registry
    rest: OperatorError | None = None

    def log_of(self, match: str) -> CheckedLog | None:
        return next((log for log in self.logs if log.header.match == match), None)

    @property
    def main(self) -> CheckedLog | None:
        """None for a report that does not hold its own match."""
        return self.log_of(self.report.match) if self.report else self.logs[0]


def open_file(path: Path, games: Registry) -> Opened:
    if path.stat().st_size > LARGEST_FILE_MIB * MIB:
        raise OperatorError(f"{path} is larger than the limit of {LARGEST_FILE_MIB} MiB")

    with path.open("rb") as file:
        try:
            return _read(LogFile(file), games)
        except OperatorError as error:
            raise OperatorError(f"{path}: {error}") from None


def _read(reader: LogFile, games: Registry) -> Opened:
    logs, rest = [], None
    try:
        for header, rows in reader:
            logs.append(check_log(header, rows, games))
    except OperatorError as error:
        if not logs:
            raise
        rest = error
    return Opened(logs, reader.report, _with_content(games, reader.report), rest)


def _with_content(games: Registry, report: Report | None) -> Registry:
    if report is None:
        return games
    if report.game not in games:
        raise OperatorError(f"this release has no game {quoted(report.game)!r}")

    game = games[report.game]
    if game.with_content is None or not report.content_files:
        return games
    try:
        return {**games, report.game: tuned(game, report.content_files, games)}
    except ContentError as error:
        raise OperatorError(f"its content file: {error}") from None
