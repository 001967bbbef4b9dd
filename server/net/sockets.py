"""The WebSocket endpoint. A connection's requests are answered in the order that they came."""

import asyncio
import time
from functools import partial

from aiohttp import WSCloseCode, WSMsgType, web

from domain.refusal import Refusal
from server.core import Core
from server.net.dispatch import answer
from server.net.frames import error_frame
from server.net.outbox import Outbox
from server.net.session import Session
from server.wording import worded

PING_SECONDS = 20
CLOSE_SECONDS = 2


class Sockets:
    def __init__(self, core: Core) -> None:
        self._core = core
        self._open: set[web.WebSocketResponse] = set()
        self._last_closed = time.monotonic()
        core.metrics.connections.set_function(lambda: len(self._open))

    @property
    def idle_seconds(self) -> float:
        return 0 if self._open else time.monotonic() - self._last_closed

    async def serve(self, request: web.Request) -> web.StreamResponse:
        address = request.remote or ""

        # Compression would halve throughput and take seven times the memory.
        socket = web.WebSocketResponse(
            heartbeat=PING_SECONDS,
            timeout=CLOSE_SECONDS,
            compress=False,
            max_msg_size=self._core.settings.limits.frame_bytes + 1,
        )
        await socket.prepare(request)

        try:
            self._core.throttle.connect(address)
        except Refusal as refusal:
            frame = error_frame(None, refusal.code, worded(refusal))
            await socket.send_frame(frame, WSMsgType.TEXT)
            await socket.close(code=WSCloseCode.TRY_AGAIN_LATER)
            return socket

        self._open.add(socket)
        try:
            await self._converse(request, socket, address)
        finally:
            self._open.remove(socket)
            self._last_closed = time.monotonic()
            self._core.throttle.disconnect(address)
        return socket

    async def close_all(self, app: web.Application) -> None:
        closing = [socket.close(code=WSCloseCode.GOING_AWAY, drain=False) for socket in self._open]
        await asyncio.gather(*closing)

    async def _converse(
        self, request: web.Request, socket: web.WebSocketResponse, address: str
    ) -> None:
        def drop() -> None:
            if request.transport:
                request.transport.abort()

        write = partial(socket.send_frame, opcode=WSMsgType.TEXT)
        outbox = Outbox(write, socket.close, drop, self._core.settings.limits.backlog_bytes)
        session = Session(address, outbox, self._core.referee, self._core.attendance.note_change)
        allowance = self._core.throttle.request_allowance()

        try:
            async for message in socket:
                if message.type in (WSMsgType.TEXT, WSMsgType.BINARY):
                    outbox.hold()
                    outbox.reply(await answer(self._core, session, allowance, message.data))

                    # A flood that is refused without waiting must still let others run.
                    await asyncio.sleep(0)
        finally:
            session.unsubscribe_all()
            self._core.presence.leave(session)
            outbox.close()
