"""`bunker-server tail`."""

import asyncio
from contextlib import suppress

import click

from domain.messages import Language
from domain.registry import installed_games
from domain.units import Seat
from server.cli import printing
from server.cli.common import find_stream, language_option, place_options
from server.cli.notices import warn_of_secrets
from server.cli.sources import checked_audience
from server.matches.history import load_history, names_in
from server.place import Place, opened_store
from server.replay import timeline
from server.replay.reel import StoredReel

POLL_SECONDS = 0.1


@click.command()
@click.argument("match", metavar="ID")
@click.option("--last", type=click.IntRange(min=0), default=10, help="Past events to start with.")
@printing.seat_option
@printing.diff_option
@printing.json_option
@language_option
@place_options
def tail(
    match: str,
    last: int,
    seat: Seat | None,
    diff: bool,
    as_json: bool,
    language: Language,
    place: Place,
) -> None:
    """Print a match's events as they are stored, until it ends or you press Ctrl+C."""
    printer = printing.StepPrinter(as_json=as_json, with_events=diff)
    steps = timeline.steps_with_changes if diff else timeline.steps

    async def follow() -> None:
        async with opened_store(place) as store:
            head = await load_history(store, await find_stream(store, match), installed_games())
            warn_of_secrets(head.game, head.match)
            shown = max(head.version - last, 0)

            while True:
                reel = StoredReel(store, head, await names_in(store, head))
                audience = checked_audience(reel, seat, language)
                await printer.echo(steps(reel, audience, shown, reel.last))
                if reel.latest.result or reel.stream.origin == "imported":
                    return

                shown = reel.last
                while not await head.read_on(store):  # noqa: ASYNC110
                    await asyncio.sleep(POLL_SECONDS)

    with suppress(KeyboardInterrupt):
        asyncio.run(follow())
