"""A connection to a simulated server: its real session and outbox, over a line that may drop."""

import asyncio
import itertools
import struct

import msgspec

from server.net.dispatch import answer
from server.net.outbox import Outbox
from server.net.session import Session
from tests.faults.simulation.virtual import elapsed

LENGTH_FORMATS = {126: "!H", 127: "!Q"}


class Dropped(Exception):
    pass


class Wire:
    """Carries things one way, late but in order."""

    def __init__(self, random):
        self.arrived = asyncio.Queue()
        self._random = random
        self._last_arrival = 0

    def carry(self, item, delay=0):
        sent = max(elapsed() + delay, self._last_arrival)
        self._last_arrival = sent + self._random.uniform(0.001, 0.02)
        asyncio.get_running_loop().call_at(self._last_arrival, self.arrived.put_nowait, item)


class Connection:
    """`on_sent` sees each frame as the server lets it go, and `on_frames` as they arrive."""

    def __init__(self, machine, random, on_sent, on_frames):
        if machine.core is None:
            raise Dropped

        self.is_dropped = False
        self._on_sent = on_sent
        self._on_frames = on_frames
        self._up, self._down = Wire(random), Wire(random)
        self._replies = asyncio.Queue()
        self._request = None
        self._ids = itertools.count(1)

        machine.connections.append(self)
        machine.spawn(self._serve(machine.core))
        self._listening = asyncio.create_task(self._listen())

    async def ask(self, request):
        if not self.is_dropped:
            self._request = request
            self._up.carry(msgspec.json.encode({"id": next(self._ids), **request}).decode())
            if reply := await self._replies.get():
                return reply
        raise Dropped

    def drop(self, noticed_after=0):
        """A request that is on its way still arrives, and the server may learn late."""
        if not self.is_dropped:
            self.is_dropped = True
            self._listening.cancel()
            self._replies.put_nowait(None)
            self._up.carry(None, noticed_after)

    # These four make it the outbox's transport.
    abort = drop

    def is_closing(self):
        return self.is_dropped

    def get_write_buffer_size(self):
        return 0

    def write(self, data):
        frames = list(_frames_in(data))
        for frame in frames:
            self._on_sent(frame)
        self._down.carry(frames)

    async def _serve(self, core):
        most_bytes = core.settings.limits.backlog_bytes
        outbox = Outbox(self, most_bytes, lambda code: self.drop(), self.drop)
        session = Session("simulated", outbox, core.referee, core.note_coming_or_going)
        try:
            while frame := await self._up.arrived.get():
                outbox.hold()
                outbox.reply(await answer(core, session, None, frame))
        finally:
            session.unsubscribe_all()
            core.presence.leave(session)

    async def _listen(self):
        while True:
            frames = await self._down.arrived.get()
            is_reply = frames[0]["op"] in ("ok", "error")
            self._on_frames(frames, self._request if is_reply else None)
            if is_reply:
                self._replies.put_nowait(frames[0])


def _frames_in(data):
    while data:
        length, start = data[1], 2
        if form := LENGTH_FORMATS.get(length):
            [length] = struct.unpack_from(form, data, start)
            start += struct.calcsize(form)
        yield msgspec.json.decode(data[start : start + length])
        data = data[start + length :]
