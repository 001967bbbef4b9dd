"""`bunker-server replay`."""

import asyncio
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import click

from domain.match.presenting import Audience
from domain.messages import Language
from domain.registry import Registry
from domain.scene.plain import plain_text
from domain.text import quoted
from domain.units import Seat
from server.cli import printing, sources
from server.cli.common import content_option, language_option, place_options, progress
from server.cli.notices import describe_report, warn, warn_of_secrets
from server.content import games_with_content
from server.errors import OperatorError
from server.matches.rows import as_match_id
from server.place import Place, opened_store
from server.replay import timeline
from server.replay.opening import Opened
from server.replay.rechecking import recheck
from server.replay.reel import Reel
from server.replay.reproducing import outcome_of
from server.replay.searching import field_path
from server.replay.traces import trace_of
from server.replay.viewing import update_of

TIMELINE_EVENTS = 20
VERSION = click.IntRange(min=1)


@dataclass(frozen=True)
class Wish:
    at: int | None
    start: int | None
    seat: Seat | None
    diff: bool
    field: str | None
    redecide: bool
    seed_hash: str | None
    match: str | None
    as_json: bool
    language: Language

    @property
    def is_about_the_end(self) -> bool:
        return not (self.at or self.diff or self.field or self.match)


def _hash(context: click.Context, param: click.Parameter, typed: str | None) -> str | None:
    if typed is None:
        return None

    digits = "".join(typed.lower().split())
    if len(digits) != 64 or digits.strip("0123456789abcdef"):
        raise click.BadParameter("a seed's hash has 64 hexadecimal digits.")
    return digits


@click.command()
@click.argument("source", metavar="ID|FILE")
@click.option("--at", type=VERSION, help="The version to show; else the last.")
@click.option("--from", "start", type=VERSION, help="The version that the timeline starts at.")
@printing.seat_option
@printing.diff_option
@click.option("--field", metavar="PATH", help="Show every change of a field, such as state.turn.")
@click.option("--redecide", is_flag=True, help="Put every action through today's rules.")
@click.option("--seed-hash", callback=_hash, help="The hash that a player saw, for --redecide.")
@click.option("--match", metavar="ID", help="Which match of a file; else the first.")
@click.option("--json", "as_json", is_flag=True, help="Print JSON: alone, one update frame.")
@language_option
@content_option
@place_options
def replay(source: str, content: Path | None, place: Place, **options: Any) -> None:
    """Show any moment of a stored match, an exported log or a report, from any seat."""
    wish = Wish(**options)
    if wish.redecide and (wish.diff or wish.field or wish.start):
        raise click.UsageError("--redecide does not go with --diff, --field or --from.")
    if wish.seed_hash and not wish.redecide:
        raise click.UsageError("--seed-hash needs --redecide.")

    games = games_with_content(content)
    if path := sources.file_named(source):
        is_sound = asyncio.run(_replay_file(path, games, wish))
    else:
        is_sound = asyncio.run(_replay_stored(place, source, games, wish))
    sys.exit(0 if is_sound else 1)


async def _replay_stored(place: Place, typed_id: str, games: Registry, wish: Wish) -> bool:
    async with opened_store(place) as store:
        return await _replay(await sources.stored_reel(store, typed_id, games, wish.at), wish)


async def _replay_file(path: Path, games: Registry, wish: Wish) -> bool:
    opened = sources.opened_file(path, games)
    log = opened.log_of(as_match_id(wish.match)) if wish.match else opened.main
    known = ", ".join(quoted(each.header.match) for each in opened.logs) or "none"
    if wish.match and log is None:
        raise OperatorError(f"{path} has no match {quoted(wish.match)!r}; it has: {known}")
    if not wish.match and len(opened.logs) > 1:
        warn(f"{path} has several matches, to pick with --match: {known}")

    is_on_report = opened.report is not None and wish.is_about_the_end
    if is_on_report:
        printing.echo_lines(*describe_report(opened), err=True)
    elif log is None:
        raise OperatorError(f"{path} does not hold the match that it reports on")

    is_sound = True
    if log:
        is_sound = await _replay(sources.file_reel(path, log, wish.at), wish, log.header.seed_hash)
    is_mended = await _is_mended(opened) if is_on_report else True
    return is_sound and is_mended


async def _replay(reel: Reel, wish: Wish, published: str | None = None) -> bool:
    at = sources.checked_version(reel, wish.at)
    audience = sources.checked_audience(reel, wish.seat, wish.language)
    if wish.start and wish.start > at:
        raise OperatorError(f"--from {wish.start} is past the version to show, which is {at}")
    warn_of_secrets(reel.game, reel.latest)

    if wish.redecide:
        return await _redecide(reel, at, list(filter(None, [published, wish.seed_hash])), wish)

    printer = printing.StepPrinter(as_json=wish.as_json, with_events=wish.diff)
    if wish.field or wish.diff:
        path = field_path(reel, wish.field) if wish.field else []
        start = wish.start or (1 if path else at)
        await printer.echo(timeline.steps_with_changes(reel, audience, start - 1, at, path))
        return True

    if not wish.as_json:
        viewer = "spectator" if wish.seat is None else f"seat {wish.seat}"
        printing.echo_lines(f"{reel.game.id} {reel.id}, version {at} of {reel.last}, {viewer}", "")

    if wish.start or not wish.as_json:
        start = wish.start or max(at - TIMELINE_EVENTS, 0) + 1
        await printer.echo(timeline.steps(reel, audience, start - 1, at))
    return bool(wish.start and wish.as_json) or await _show(reel, at, audience, wish)


async def _show(reel: Reel, at: int, audience: Audience, wish: Wish) -> bool:
    history = await reel.wound_to(at)
    try:
        update = update_of(reel, history, audience)
    except Exception as error:
        printing.echo_lines(f"Error: version {at} cannot be shown:", *trace_of(error), err=True)
        return False

    assert update.scene is not None
    if wish.as_json:
        printing.echo_json(update)
    else:
        click.echo(f"\n{plain_text(update.scene)}")
    return True


async def _redecide(reel: Reel, at: int, published: list[str], wish: Wish) -> bool:
    with progress(range(at), "Deciding again") as bar:
        found = await recheck(reel, at, published, wish.language, bar.update)

    if wish.as_json:
        printing.echo_json(found)
    else:
        printing.echo_lines(*printing.recheck_lines(found))
    return found.is_sound


async def _is_mended(opened: Opened) -> bool:
    """Does again what a report says has failed."""
    assert opened.report is not None
    recorded = opened.report.traceback
    try:
        outcome = await outcome_of(opened)
    except OperatorError:
        printing.echo_lines(*recorded, err=True)
        raise

    if recorded or outcome.error:
        printing.echo_lines("", *printing.outcome_lines(outcome, recorded), err=True)
    return outcome.is_mended
