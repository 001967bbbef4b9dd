"""`bunker-server inspect`."""

import asyncio
from pathlib import Path

import click

from domain.registry import installed_games
from server.cli.common import place_options
from server.cli.notices import describe_report, warn, warn_of_secrets
from server.cli.printing import echo_lines
from server.cli.sources import opened_file
from server.errors import OperatorError
from server.logs import configure_logs
from server.place import Place


@click.command()
@click.argument("path", metavar="FILE", type=click.Path(path_type=Path))
@click.option(
    "--stop-when-idle",
    type=click.FloatRange(min=0),
    metavar="SECONDS",
    help="Stop after this long with no connection.",
)
@place_options
def inspect(path: Path, stop_when_idle: float | None, place: Place) -> None:
    """Serve a log or a report to the inspector, and print its address. No database is touched."""
    # aiohttp is slow to import, and the other commands do not need it.
    from server.replay import showroom

    opened = opened_file(path, installed_games())
    if opened.report:
        echo_lines(*describe_report(opened), *opened.report.traceback, err=True)

    logs = []
    for log in sorted(opened.logs, key=lambda log: log is not opened.main):
        whole = showroom.whole_actions(log, opened.games)
        if whole is None and log is opened.main:
            raise OperatorError(f"{path}: {log.damage}")
        if log.damage:
            warn(f"{path}: {log.damage}")
        if whole:
            logs.append(whole)

    if not logs:
        raise OperatorError(f"{path} holds no match to show: try `bunker-server replay`")

    warn_of_secrets(logs[0].history.game, logs[0].history.match)
    configure_logs("warning")
    asyncio.run(showroom.show_until_stopped(logs, opened.games, stop_when_idle, click.echo))
