"""A world does not run on while its player cannot steer it."""

import asyncio

from server.errors import StoreError
from tests.server.worlds.playing import START, run_for, running, state_of
from tests.support.paddock.rules import PACE
from tests.support.servers import eventually


async def walking(host):
    seen = await running(host)
    await seen.act("move s")
    await run_for(host, seen, 4)
    return seen


async def test_an_input_that_waited_out_a_stall_lands_where_the_world_was_shown(host):
    seen = await walking(host)
    host.seconds += 20

    await seen.act("stop")
    assert seen.hero == (START[0], START[1] + 4 * PACE)


async def test_the_world_loses_the_time_of_a_slow_commit(host, monkeypatch):
    seen, append = await walking(host), host.store.streams.append

    async def slow_append(what):
        monkeypatch.undo()

        # Long enough for the runner to queue behind this write.
        host.core.worlds.nudge(host.core.hall.loaded(seen.match))
        await append(what)
        host.seconds += 20

    monkeypatch.setattr(host.store.streams, "append", slow_append)
    await seen.act("sow")
    assert seen.hero == (START[0], START[1] + 4 * PACE)


async def test_the_world_stands_while_its_inputs_cannot_be_stored(host, monkeypatch):
    seen = await running(host)
    await host.wait(2)
    await seen.act("move s")

    async def full_disk(what):
        raise StoreError("the disk is full")

    monkeypatch.setattr(host.store.streams, "append", full_disk)
    assert (await seen.client.refused("act", match=seen.match, action="stop"))[0] == "unavailable"
    await host.wait(5)

    monkeypatch.undo()
    await seen.act("stop")
    assert seen.hero == START


async def test_the_world_goes_on_when_the_machines_clock_steps_back(host):
    seen = await walking(host)
    host.seconds -= 3600

    await seen.act("sow")
    assert seen.now["tick"] == 4

    await run_for(host, seen, 3)
    assert seen.hero == (START[0], START[1] + 7 * PACE)


async def test_leaving_and_coming_back_at_once_loses_no_tick(host):
    seen = await walking(host)
    for _ in range(10):
        await seen.client.ok("unwatch", match=seen.match)
        await seen.client.ok("follow", match=seen.match)

    await eventually(lambda: state_of(host, seen).running)
    await run_for(host, seen, 3)
    assert seen.hero == (START[0], START[1] + 7 * PACE)


async def test_inputs_from_two_connections_meet_a_checkpoint(host):
    seen = await walking(host)
    phone = await host.returning(seen.client)

    await host.wait(59.8)
    await asyncio.gather(seen.act("name orchard"), phone.ok("act", match=seen.match, action="sow"))

    state = state_of(host, seen)
    assert state.base.tick == 1200
    assert {each.action for each in state.inputs} == {"name orchard", "sow"}
