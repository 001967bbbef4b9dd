"""`bunker-server verify` and `rebuild`."""

import asyncio
import sys
from collections.abc import AsyncIterator, Callable
from dataclasses import dataclass
from pathlib import Path

import click

from domain.match.presenting import Moment
from domain.registry import installed_games
from domain.text import printable
from server.cli.common import find_stream, place_options, progress
from server.cli.sources import file_named
from server.errors import DamagedStream, OperatorError, StoreError
from server.exchange.checking import history_for, read_through
from server.exchange.logfile import LogFile
from server.matches.history import (
    MILESTONE_EVERY,
    SNAPSHOT_EVERY,
    History,
    game_of,
    snapshots_due,
    stored_pages,
    stored_streams,
)
from server.matches.listing import head_of, listing_of
from server.place import Place, opened_store, store_to_itself
from server.social.ratings import rate_due
from server.store import Store
from server.store.shapes import Append, Row, Snapshot, Stream


@dataclass
class Tally:
    matches: int = 0
    events: int = 0
    damaged: int = 0

    def note_sound(self, history: History) -> None:
        self.matches += 1
        self.events += history.version

    def note_damage(self, damage: OperatorError) -> None:
        self.damaged += 1
        click.echo(f"Error: {printable(str(damage))}", err=True)

    def exit(self) -> None:
        sound = f"Sound matches: {self.matches}. Events in them: {self.events}."
        click.echo(f"{sound} Damaged matches: {self.damaged}.")
        sys.exit(1 if self.damaged else 0)


@click.command()
@click.argument("source", metavar="[ID|FILE]", required=False)
@place_options
def verify(source: str | None, place: Place) -> None:
    """Replay every match, or one, or a file's. Exit 1 names the first bad event of each."""
    tally = Tally()
    if source and (path := file_named(source)):
        _verify_file(path, tally)
    else:
        asyncio.run(_verify_stored(place, source, tally))
    tally.exit()


@click.command()
@place_options
def rebuild(place: Place) -> None:
    """Make snapshots, lists and ratings again from the events. The server must be stopped."""
    tally = Tally()
    asyncio.run(_rebuild(place, tally))
    tally.exit()


def _verify_file(path: Path, tally: Tally) -> None:
    with path.open("rb") as file:
        for header, rows in LogFile(file):
            try:
                history = history_for(header, installed_games())
                with progress(range(min(header.events, sys.maxsize)), "Verifying") as bar:
                    for _ in read_through(header, rows, history):
                        bar.update(history.version - bar.pos)
                tally.note_sound(history)
            except OperatorError as damage:
                tally.note_damage(damage)


async def _verify_stored(place: Place, typed_id: str | None, tally: Tally) -> None:
    async with opened_store(place) as store:
        only = None if typed_id is None else await find_stream(store, typed_id)
        events = only.version if only else await store.archive.count_events()

        with progress(range(events), "Verifying") as bar:
            async for stream in _one(only) if only else stored_streams(store):
                await _replay(store, stream, History.read_all, tally, bar.update)


async def _rebuild(place: Place, tally: Tally) -> None:
    milestones: list[Snapshot] = []

    def read(history: History, page: list[Row]) -> None:
        milestones.extend(history.read_with_milestones(page))

    async with store_to_itself(place) as store:
        await store.ratings.forget()

        with progress(range(await store.archive.count_events()), "Rebuilding") as bar:
            async for stream in stored_streams(store):
                milestones.clear()

                # A damaged match keeps its snapshots, which may be all that lets it go on.
                if history := await _replay(store, stream, read, tally, bar.update):
                    if history.version >= SNAPSHOT_EVERY:
                        await store.archive.forget_snapshots(stream.id)
                    await store.streams.append(_caches(history, milestones))

        async for _ in rate_due(store):
            pass


async def _replay(
    store: Store,
    stream: Stream,
    read: Callable[[History, list[Row]], None],
    tally: Tally,
    on_progress: Callable[[int], None],
) -> History | None:
    """From the first event. None for a damaged stream."""
    try:
        history = History(stream, game_of(stream, installed_games()))
        async for page in stored_pages(store, stream.id):
            read(history, page)
            on_progress(len(page))
        history.require_whole(stream.version)
    except DamagedStream as damage:
        tally.note_damage(damage)
    except StoreError as error:
        tally.note_damage(DamagedStream(stream.id, history.version + 1, f"at or after it: {error}"))
    else:
        tally.note_sound(history)
        return history
    return None


async def _one(stream: Stream) -> AsyncIterator[Stream]:
    yield stream


def _caches(history: History, milestones: list[Snapshot]) -> Append:
    stream, game, match = history.stream, history.game, history.match
    latest = snapshots_due(match.version - match.version % MILESTONE_EVERY, match)

    # Nothing is ever due in an import.
    moment = Moment(stream.id, game, match, {}, history.rows[-1].at)
    return Append(
        stream=stream.id,
        rows=[],
        head=None if stream.origin == "imported" else head_of(moment),
        listing=listing_of(stream, game, match, history.ended),
        snapshots=[*latest, *milestones],
    )
