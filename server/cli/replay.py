"""`bunker-server replay`."""

import asyncio
from collections.abc import Mapping
from pathlib import Path

import click
import msgspec

from domain.match.presenting import Audience, Moment
from domain.messages import Language
from domain.registry import installed_games
from domain.scene.plain import plain_text
from domain.units import PlayerId, Seat
from domain.wire import Update
from server.cli.common import find_stream, language_option, place_options
from server.errors import OperatorError
from server.matches.history import History, game_of, history_up_to, names_in
from server.place import Place, opened_store
from server.replay.opening import open_file

LOG_LINES = 8


@click.command()
@click.argument("source", metavar="ID|FILE")
@click.option("--at", type=click.IntRange(min=1), help="The version to show; else the last.")
@click.option("--seat", type=click.IntRange(min=0), help="Whose view; else a spectator's.")
@click.option("--json", "as_json", is_flag=True, help="Print one update frame.")
@language_option
@place_options
def replay(
    source: str, at: int | None, seat: Seat | None, as_json: bool, language: Language, place: Place
) -> None:
    """Show any moment of a stored match or an exported log, from any seat."""
    path = Path(source)
    if path.suffix or path.exists():
        history, names = _from_file(path, at)
    else:
        history, names = asyncio.run(_from_store(place, source, at))

    match = history.match
    if at is not None and at > match.version:
        raise OperatorError(f"--at {at} is past the last version, which is {match.version}")
    if seat is not None and seat >= len(match.occupants):
        raise OperatorError(f"--seat {seat}: the seats are 0 to {len(match.occupants) - 1}")

    now = history.rows[-1].at
    moment = Moment(history.stream.id, history.game, match, names, now, history.at_rest)
    update = moment.update(Audience(seat, language), history.last_action, history.entries)
    click.echo(msgspec.json.encode(update) if as_json else _readable(update))


def _from_file(path: Path, at: int | None) -> tuple[History, Mapping[PlayerId, str]]:
    log = open_file(path, installed_games()).logs[0]
    if log.damage:
        click.echo(f"Warning: {path}: {log.damage}", err=True)
    history = History(log.history.stream, log.history.game)
    history.read_all(log.rows[:at])
    return history, history.stream.names or {}


async def _from_store(
    place: Place, typed_id: str, at: int | None
) -> tuple[History, Mapping[PlayerId, str]]:
    async with opened_store(place) as store:
        stream = await find_stream(store, typed_id)
        game = game_of(stream, installed_games())
        history = await history_up_to(store, stream, game, at or stream.version)
        return history, await names_in(store, history)


def _readable(update: Update) -> str:
    assert update.scene is not None and update.log is not None
    viewer = "spectator" if update.seat is None else f"seat {update.seat}"
    sections = [
        f"{update.game} {update.match}, version {update.version}, {viewer}",
        plain_text(update.scene),
        "\n".join(f"{line.version:>5}  {line.text}" for line in update.log[-LOG_LINES:]),
    ]
    return "\n\n".join(filter(None, sections))
