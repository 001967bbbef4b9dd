"""The WebSocket endpoint. A connection's requests are answered in the order that they came."""

import asyncio
import contextlib
import itertools
import time
from collections.abc import AsyncIterator
from functools import partial

from aiohttp import WSCloseCode, WSMsgType, web

from domain.refusal import Refusal
from server.core import Core
from server.net.admitting import require_own_page, require_this_machine
from server.net.dispatch import answer
from server.net.frames import error_frame
from server.net.outbox import Outbox, Rota
from server.net.proxying import client_address, site_of
from server.net.pulse import TURN_SECONDS, Pulse
from server.net.session import Session
from server.pacer import repeat
from server.wording import worded

CLOSE_SECONDS = 2
DRAIN_SECONDS = 5

# Requests that need no waiting, such as a flood of refused ones, must still let others run.
REQUESTS_AT_A_GO = 8

REQUESTS = (WSMsgType.TEXT, WSMsgType.BINARY)


class Sockets:
    def __init__(self, core: Core) -> None:
        self._core = core
        self._open: set[Outbox] = set()
        self._rota = Rota()
        self._pulse = Pulse()
        self._closing: set[asyncio.Task[bool]] = set()
        self._all_closed = asyncio.Event()
        self._last_closed = time.monotonic()
        self._is_draining = False
        core.metrics.connections.set_function(self.count)

    def count(self) -> int:
        return len(self._open)

    @property
    def idle_seconds(self) -> float:
        return 0 if self._open else time.monotonic() - self._last_closed

    async def running(self, app: web.Application) -> AsyncIterator[None]:
        beating = asyncio.create_task(repeat(self._pulse.take_turn, TURN_SECONDS))
        yield
        beating.cancel()

    async def serve(self, request: web.Request) -> web.StreamResponse:
        settings, throttle = self._core.settings, self._core.throttle
        address = client_address(request, settings.trusted_proxies)
        site = site_of(request, "/ws", settings.public_url)
        require_welcome = require_this_machine if settings.auth == "off" else require_own_page
        require_welcome(request, settings)

        # Compression would halve throughput and take seven times the memory.
        socket = web.WebSocketResponse(
            autoping=False,
            timeout=CLOSE_SECONDS,
            compress=False,
            max_msg_size=settings.limits.frame_bytes + 1,
        )
        await socket.prepare(request)
        if request.transport is None or self._is_draining:
            await socket.close(code=WSCloseCode.GOING_AWAY)
            return socket

        try:
            throttle.connect(address)
        except Refusal as refusal:
            frame = error_frame(None, refusal.code, worded(refusal))
            await socket.send_frame(frame, WSMsgType.TEXT)
            await socket.close(code=WSCloseCode.TRY_AGAIN_LATER)
            return socket

        try:
            await self._converse(request.transport, socket, address, site)
        finally:
            throttle.disconnect(address)
        return socket

    async def drain(self, app: web.Application) -> None:
        """Answers the requests that are running, and closes each connection after that."""
        self._is_draining = True
        self._all_closed.clear()
        for outbox in list(self._open):
            outbox.finish(WSCloseCode.GOING_AWAY)

        with contextlib.suppress(TimeoutError):
            if self._open:
                await asyncio.wait_for(self._all_closed.wait(), DRAIN_SECONDS)
        await asyncio.gather(*self._closing, return_exceptions=True)

    async def _converse(
        self, transport: asyncio.Transport, socket: web.WebSocketResponse, address: str, site: str
    ) -> None:
        core = self._core
        most_bytes, hang_up = core.settings.limits.backlog_bytes, partial(self._hang_up, socket)
        outbox = Outbox(transport, most_bytes, hang_up, core.metrics.dropped.inc, self._rota)
        session = Session(address, outbox, core.referee, core.note_coming_or_going, site)
        allowance = core.throttle.request_allowance()

        self._open.add(outbox)
        group = self._pulse.add(outbox)
        try:
            for count in itertools.count(1):
                message = await socket.receive()
                if outbox.is_finished:
                    # Lets the close that names the cause begin, or aiohttp's own would come first.
                    await asyncio.sleep(0)
                    break

                if message.type in REQUESTS:
                    outbox.hold()
                    outbox.reply(await answer(core, session, allowance, message.data))
                elif message.type is WSMsgType.PING:
                    await socket.pong(message.data)
                elif message.type is not WSMsgType.PONG:
                    break

                outbox.silent_beats = 0
                if count % REQUESTS_AT_A_GO == 0:
                    await asyncio.sleep(0)
        finally:
            group.remove(outbox)
            session.unsubscribe_all()
            core.presence.leave(session)
            self._forget(outbox)

    def _hang_up(self, socket: web.WebSocketResponse, code: int) -> None:
        closing = asyncio.create_task(socket.close(code=code, drain=False))
        self._closing.add(closing)
        closing.add_done_callback(self._closing.discard)

    def _forget(self, outbox: Outbox) -> None:
        self._open.remove(outbox)
        self._last_closed = time.monotonic()
        if not self._open:
            self._all_closed.set()
