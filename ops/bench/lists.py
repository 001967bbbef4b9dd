"""The lobby's lists, filled by real play and timed page by page."""

import asyncio
import time
from typing import Any

import aiohttp
import click
import msgspec

from ops.bench.harness import PATIENCE_SECONDS, Client, Server, spread, together
from ops.bench.tables import Table

GAME = "tictactoe"
LANES = 50
FIRST_PAGES = 100
LARGEST_PAGE = 100

LISTS = {
    "open": {"op": "tables", "list": "open"},
    "open, of one game": {"op": "tables", "list": "open", "game": GAME},
    "live": {"op": "tables", "list": "live"},
    "mine": {"op": "tables", "list": "mine"},
    "history": {"op": "tables", "list": "history"},
    "leaderboard": {"op": "leaderboard", "game": GAME},
}


class Page(msgspec.Struct):
    matches: list[msgspec.Raw] = []
    ratings: list[msgspec.Raw] = []
    next: Any = None


async def measure_lists(server: Server, length: int) -> None:
    async with server.session() as http:
        token = await _fill(http, length)
        regular = await Client.connect(http, token=token)
        await _wait_for_ratings(regular, length)
        for name, request in LISTS.items():
            await _measure_list(regular, name, request, length)


async def _fill(http: aiohttp.ClientSession, length: int) -> str:
    """Gives the token of a regular, who is in every match and so has the longest lists of all."""
    first_visit = await Client.connect(http)
    await first_visit.close()
    guests = iter(range(length))

    async def lane() -> None:
        regular = await Client.connect(http, token=first_visit.token, scenes=False)
        for _ in guests:
            await _add_to_every_list(regular, await Client.connect(http, scenes=False))
        await regular.close()

    await together(lane() for _ in range(LANES))
    return first_visit.token


async def _add_to_every_list(regular: Client, guest: Client) -> None:
    table = Table(regular, guest, GAME)
    await table.start(rated=True, public=True)
    await table.finish()
    await table.start(public=True)
    await regular.ask("unwatch", match=table.match)
    await guest.close()

    waiting = await regular.subscribe("create", game=GAME, public=True)
    await regular.ask("unwatch", match=waiting)


async def _wait_for_ratings(regular: Client, games: int) -> None:
    """A match is rated a little after it ends."""
    async with asyncio.timeout(PATIENCE_SECONDS):
        while True:
            await regular.send("profile")
            ratings = msgspec.json.decode(await regular.reply())["ratings"]
            if any(rating["games"] == games for rating in ratings):
                return
            await asyncio.sleep(0.2)


async def _measure_list(client: Client, name: str, request: dict[str, str], length: int) -> None:
    first_pages: list[float] = []
    for _ in range(FIRST_PAGES):
        await _timed_page(client, request, first_pages)

    all_pages: list[float] = []
    entries = 0
    paging: dict[str, Any] = {"limit": LARGEST_PAGE}
    while True:
        page = await _timed_page(client, request | paging, all_pages)
        entries += len(page.matches) + len(page.ratings)
        if page.next is None:
            break
        paging["after"] = page.next

    if entries < length:
        raise click.ClickException(f"{name} has {entries:,} entries, of {length:,} or more")
    click.echo(f"{name}: {entries:,} entries")
    click.echo(f"  the first page: {spread(first_pages)}")
    click.echo(f"  every page of {LARGEST_PAGE}: {spread(all_pages)}")


async def _timed_page(client: Client, request: dict[str, Any], times: list[float]) -> Page:
    began = time.perf_counter()
    await client.send(**request)
    reply = await client.reply()
    times.append(time.perf_counter() - began)
    return msgspec.json.decode(reply, type=Page)
