"""Faults that need too exact a moment, or too odd a store, for the simulation to come upon."""

import asyncio
import json

from server.matches.history import RECENT
from server.net.session import SIGNED_OUT
from tests.support.servers import LocalHost


async def test_a_device_that_is_signed_out_during_its_hello_is_still_expelled(server, monkeypatch):
    phone = await server.guest()
    laptop = await (await server.connect()).hello(code=(await phone.ok("link_code"))["code"])
    [device] = [each for each in (await laptop.ok("devices"))["devices"] if each["current"]]
    is_admitted, may_go_on = asyncio.Event(), asyncio.Event()

    async def slow_mutes(player):
        is_admitted.set()
        await may_go_on.wait()
        return []

    monkeypatch.setattr(server.store.chat, "muted_by", slow_mutes)
    returning = asyncio.create_task(server.returning(laptop, news=True))
    await is_admitted.wait()
    await phone.ok("sign_out", device=device["device"])
    may_go_on.set()

    latecomer = await returning
    await server.core.presence.expel_revoked()
    assert (await latecomer.news("error"))["code"] == "unauthorized"


async def test_a_node_that_is_far_behind_leaves_out_no_event(server):
    watcher = await server.guest(scenes=False)
    match = await watcher.create("minesweeper", ["me"])
    known = (await watcher.until(match))["version"]

    other = await LocalHost(server.data).start()
    try:
        player = await other.returning(watcher, scenes=False)
        for _ in range(RECENT + 1):
            last = (await player.ok("act", match=match, action="flag 1 1"))["version"]
    finally:
        await other.stop()

    await server.core.hall.loaded(match).refresh()
    update = await watcher.until(match, lambda update: update["version"] == last)
    assert [event["version"] for event in update["events"]] == list(range(known + 1, last + 1))


async def test_an_unreadable_listing_hides_only_its_own_table(server):
    client = await server.guest()
    _, sound = [await client.create("tictactoe", ["me", "open"], public=True) for _ in range(2)]
    server.sql("UPDATE listings SET summary = '{' WHERE stream = 1")

    listed = (await client.ok("tables", list="open"))["matches"]
    assert [table["match"] for table in listed] == [sound]


async def test_a_connection_is_closed_with_its_cause_even_with_a_request_waiting(server):
    client = await server.guest()
    [device] = (await client.ok("devices"))["devices"]
    for op in ("sign_out", "ping"):
        await client.socket.send(json.dumps({"op": op, "id": 0, "device": device["device"]}))

    await client.socket.wait_closed()
    assert client.socket.close_code == SIGNED_OUT
