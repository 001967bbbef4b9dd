"""Pings, with the beats counted by the test in place of the clock."""

import gc
import weakref
from socket import SO_KEEPALIVE, SOL_SOCKET
from unittest.mock import Mock

import aiohttp
import pytest
from aiohttp import WSMsgType, web

from server.net.pulse import BEAT_SECONDS, BEATS_TO_PING, TURN_SECONDS, Pulse
from tests.support.servers import eventually


@pytest.fixture
async def line(server):
    """A socket that answers nothing by itself, its outbox, and a way to let seconds pass."""
    sockets = server.site.sockets
    pulse = sockets._pulse = Pulse()

    async def beat(seconds):
        for _ in range(round(seconds / TURN_SECONDS)):
            await pulse.take_turn()

    async with (
        aiohttp.ClientSession() as http,
        http.ws_connect(f"{server.url}/ws", autoping=False) as socket,
    ):
        await eventually(sockets.count)
        [outbox] = sockets._open
        yield socket, outbox, beat


async def test_a_quiet_connection_is_pinged_every_20_seconds_until_it_stops_answering(line):
    socket, outbox, beat = line
    for _ in range(3):
        await beat(20)
        assert (await socket.receive()).type is WSMsgType.PING
        await socket.pong()
        await eventually(lambda: outbox.silent_beats == 0)

    await beat(20)
    assert (await socket.receive()).type is WSMsgType.PING
    await beat(10)
    assert (await socket.receive()).type in (WSMsgType.CLOSED, WSMsgType.ERROR)


async def test_a_connection_that_speaks_is_not_pinged_and_its_own_pings_are_answered(line):
    socket, _, beat = line
    for _ in range(2 * BEATS_TO_PING):
        await beat(10)
        await socket.ping(b"there?")
        assert (await socket.receive())[:2] == (WSMsgType.PONG, b"there?")


async def test_a_connection_outlasts_a_request_that_takes_long(server, line):
    socket, outbox, beat = line
    await socket.send_json({"op": "hello", "id": 1, "protocol": 1, "name": "Patient"})
    await socket.receive_json()
    match = await (await server.guest("Host")).create("tictactoe", ["me", "open"])

    async with server.core.hall.loaded(match).lock:
        await socket.send_json({"op": "join", "id": 2, "match": match})
        await eventually(lambda: outbox.is_held)
        await beat(20)
        await beat(10)

    assert [(await socket.receive()).type for _ in range(2)] == [WSMsgType.PING] * 2
    assert await socket.receive_json() == {"op": "ok", "id": 2, "seat": 1}


async def test_connections_that_came_at_different_times_are_pinged_at_different_times():
    pulse, outboxes = Pulse(), []
    for _ in range(round(BEATS_TO_PING * BEAT_SECONDS / TURN_SECONDS) + 2):
        outboxes.append(Mock(silent_beats=0))
        pulse.add(outboxes[-1])
        await pulse.take_turn()

    assert [outbox.ping.call_count for outbox in outboxes[:5]] == [1, 1, 1, 0, 0]


async def test_the_running_server_takes_the_turns(host, monkeypatch):
    monkeypatch.setattr("server.net.pulse.BEAT_SECONDS", TURN_SECONDS)
    server = await host.start()
    async with (
        aiohttp.ClientSession() as http,
        http.ws_connect(f"{server.url}/ws", autoping=False) as socket,
    ):
        assert (await socket.receive()).type is WSMsgType.PING


async def test_the_system_probes_a_silent_connection_too(line):
    _, outbox, _ = line
    assert outbox._transport.get_extra_info("socket").getsockopt(SOL_SOCKET, SO_KEEPALIVE)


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
