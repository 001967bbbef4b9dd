"""Pings, with the beats counted by the test in place of the clock."""

import gc
import weakref

import aiohttp
import pytest
from aiohttp import WSMsgType, web

from server.net import sockets
from server.net.pulse import BEAT_SECONDS, BEATS_TO_PING, Pulse
from tests.support.servers import eventually


@pytest.fixture
async def line(server, monkeypatch):
    """A socket that answers nothing by itself, and its pulse."""
    pulses = []

    class Stepped(Pulse):
        def _await_beat(self):
            pulses[:] = [self]

        def stop(self):
            pulses.clear()

    monkeypatch.setattr(sockets, "Pulse", Stepped)
    async with (
        aiohttp.ClientSession() as http,
        http.ws_connect(f"{server.url}/ws", autoping=False) as socket,
    ):
        await eventually(lambda: pulses)
        yield socket, pulses[0]


def beat(pulse, seconds):
    for _ in range(seconds // BEAT_SECONDS):
        pulse._beat()


async def test_a_quiet_connection_is_pinged_every_20_seconds_until_it_stops_answering(line):
    socket, pulse = line
    for _ in range(3):
        beat(pulse, 20)
        assert (await socket.receive()).type is WSMsgType.PING
        await socket.pong()
        await eventually(lambda: pulse.silent_beats == 0)

    beat(pulse, 20)
    assert (await socket.receive()).type is WSMsgType.PING
    beat(pulse, 10)
    assert (await socket.receive()).type in (WSMsgType.CLOSED, WSMsgType.ERROR)


async def test_a_connection_that_speaks_is_not_pinged_and_its_own_pings_are_answered(line):
    socket, pulse = line
    for _ in range(2 * BEATS_TO_PING):
        beat(pulse, 10)
        await socket.ping(b"there?")
        assert (await socket.receive())[:2] == (WSMsgType.PONG, b"there?")


async def test_a_connection_outlasts_a_request_that_takes_long(server, line):
    socket, pulse = line
    await socket.send_json({"op": "hello", "id": 1, "protocol": 1, "name": "Patient"})
    await socket.receive_json()
    match = await (await server.guest("Host")).create("tictactoe", ["me", "open"])

    async with server.core.hall.loaded(match).lock:
        await socket.send_json({"op": "join", "id": 2, "match": match})
        await eventually(lambda: pulse._outbox.is_held)
        beat(pulse, 20)
        beat(pulse, 10)

    assert [(await socket.receive()).type for _ in range(2)] == [WSMsgType.PING] * 2
    assert await socket.receive_json() == {"op": "ok", "id": 2, "seat": 1}


async def test_a_closed_connection_is_freed_with_no_collection(server):
    def connections():
        return [
            weakref.ref(each) for each in gc.get_objects() if type(each) is web.WebSocketResponse
        ]

    gc.collect()
    gc.disable()
    try:
        guest = await server.guest("Passing")
        [connection] = connections()
        await guest.socket.close()
        await eventually(lambda: connection() is None)
    finally:
        gc.enable()
