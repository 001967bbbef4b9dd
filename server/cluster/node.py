"""This server as one node of several: it passes notices on, and follows the others' moves."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import reduce
from operator import or_

import msgspec
import structlog

from domain.units import MatchId
from server import bus
from server.cluster.channel import Channel
from server.cluster.whereabouts import RollCall, Roster, Whereabouts
from server.core import Core
from server.errors import OperatorError
from server.matches.room import Room
from server.pacer import Pacer, repeat

ROSTER_SECONDS = 0.2

# A node may die between its commit and its notice, so watched matches are also polled.
POLL_SECONDS = 2

log = structlog.get_logger()

_read_notice = msgspec.json.Decoder(reduce(or_, bus.Notice.__subclasses__())).decode


@asynccontextmanager
async def in_cluster(core: Core, url: str) -> AsyncIterator[None]:
    node = Node(core, url)
    try:
        await node.start()
        yield
    finally:
        await node.stop()


class Node:
    def __init__(self, core: Core, url: str) -> None:
        self._core = core
        self._channel = Channel(url, self._hear, self._rejoin, self._set_leadership)
        self._roster = Roster(core, self._tell)
        self._behind: set[MatchId] = set()
        self._reading = Pacer(self._read_on, rest_seconds=0)
        self._tasks: list[asyncio.Task[None]] = []

        core.bus.is_shared, core.bus.leads, core.bus.forward = True, False, self._tell
        core.bus.on(bus.Moved, self._fall_behind)

    async def start(self) -> None:
        await self._channel.open()
        self._tasks = [
            asyncio.create_task(self._channel.run()),
            asyncio.create_task(repeat(self._keep_roster, ROSTER_SECONDS)),
            asyncio.create_task(repeat(self._poll, POLL_SECONDS)),
        ]

    async def stop(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        await self._reading.stop()
        self._channel.close()

    def _tell(self, notice: bus.Notice) -> None:
        self._channel.send(msgspec.json.encode(notice).decode())

    def _hear(self, node: str, line: str) -> None:
        try:
            notice = _read_notice(line)
        except msgspec.DecodeError as error:
            log.warning("a notice from another release was passed over", cause=str(error))
            return

        if isinstance(notice, Whereabouts):
            self._roster.hear(node, notice, time.monotonic())
        elif isinstance(notice, RollCall):
            self._roster.tell_all_again()
        else:
            self._core.bus.deliver(notice)

    def _rejoin(self) -> None:
        self._roster.tell_all_again()
        self._tell(RollCall())

    def _set_leadership(self, leads: bool) -> None:
        if leads != self._core.bus.leads:
            log.info("leadership changed", node=self._channel.node, leads=leads)
        self._core.bus.leads = leads

    async def _keep_roster(self) -> None:
        self._roster.keep_up(time.monotonic())

    def _fall_behind(self, moved: bus.Moved) -> None:
        room = self._core.hall.loaded(moved.match)
        if room and room.match.version < moved.version:
            self._behind.add(room.id)
            self._reading.request()

    async def _poll(self) -> None:
        watched = [room.id for room in self._core.hall if room.subscribers]
        for match, version in (await self._core.store.streams.versions(watched)).items():
            self._fall_behind(bus.Moved(match, version))

    async def _read_on(self) -> None:
        behind, self._behind = self._behind, set()
        rooms = filter(None, map(self._core.hall.loaded, behind))
        await asyncio.gather(*map(self._refresh, rooms))

    async def _refresh(self, room: Room) -> None:
        try:
            await room.refresh()
        except OperatorError as error:
            log.error("cannot follow the match", match=room.id, cause=str(error))
