"""`bunker-server verify` and `rebuild`."""

import asyncio
import sys

import click

from domain.match.presenting import Moment
from domain.registry import installed_games
from server.cli.common import place_options
from server.errors import DamagedStream, StoreError
from server.matches.history import History, game_of, snapshots_due, stored_streams
from server.matches.listing import head_of, listing_of
from server.place import Place, opened_store, store_to_itself
from server.social.ratings import rate_due
from server.store import Store
from server.store.shapes import Append, Stream


@click.command()
@place_options
def verify(place: Place) -> None:
    """Replay every match from its first event. Exit 1 names the first bad event of each."""
    sys.exit(asyncio.run(_replay_all(place, rebuild=False)))


@click.command()
@place_options
def rebuild(place: Place) -> None:
    """Make snapshots and lists again from the events. The server must be stopped."""
    sys.exit(asyncio.run(_replay_all(place, rebuild=True)))


async def _replay_all(place: Place, *, rebuild: bool) -> int:
    matches = events = damaged = 0

    async with (store_to_itself if rebuild else opened_store)(place) as store:
        if rebuild:
            await store.ratings.forget()

        async for stream in stored_streams(store):
            try:
                history = await _replay(store, stream)
            except DamagedStream as damage:
                click.echo(f"Error: {damage}", err=True)
                damaged += 1
                continue

            matches += 1
            events += history.version
            if rebuild and stream.origin != "imported":
                await store.streams.append(_caches(history))

        if rebuild:
            async for _ in rate_due(store):
                pass

    click.echo(f"Sound matches: {matches}. Events in them: {events}. Damaged matches: {damaged}.")
    return 1 if damaged else 0


async def _replay(store: Store, stream: Stream) -> History:
    history = History(stream, game_of(stream, installed_games()))
    try:
        await history.read_on(store)
    except StoreError as error:
        raise DamagedStream(stream.id, history.version + 1, f"at or after it: {error}") from None

    history.require_whole(stream.version)
    return history


def _caches(history: History) -> Append:
    stream, game, match = history.stream, history.game, history.match
    return Append(
        stream=history.stream.id,
        rows=[],
        head=head_of(Moment(stream.id, game, match, {}, history.rows[-1].at)),
        listing=listing_of(stream, game, match, history.ended),
        snapshots=snapshots_due(0, match),
    )
