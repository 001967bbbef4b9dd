"""Starting a paddock, running it on, and reading what was stored."""

import json
from dataclasses import replace

from domain.worlds.game import world_game
from tests.support import paddock
from tests.support.agents import new_key
from tests.support.following import Following
from tests.support.servers import eventually

START = (5500, 5500)


def paddock_with(**parts):
    return {"paddock": world_game(paddock.__name__, replace(paddock.SIMULATION, **parts))}


def state_of(host, seen):
    return host.core.hall.loaded(seen.match).match.state


async def running(host, client=None, **options):
    seen = await Following.begin(client or await host.guest(), "paddock", **options)
    await eventually(lambda: state_of(host, seen).running)
    return seen


async def run_for(host, seen, ticks):
    now = host.core.hall.loaded(seen.match).now()
    reached = state_of(host, seen).tick_at(now) + ticks
    await host.wait(ticks / 20)
    await seen.until(lambda seen: seen.now["tick"] >= reached)


async def crash(host, seen):
    """Stops the server, and takes out what a killed one would not have written."""
    last = host.core.hall.loaded(seen.match).match.version
    await host.stop()
    host.sql("DELETE FROM events WHERE version > ?", last)
    host.sql("UPDATE streams SET version = ?", last)
    host.seconds += 30


async def onlooker_of(host, client):
    key = await new_key(client, "read")
    onlooker = await host.connect()
    await onlooker.ok("hello", protocol=1, token=key)
    return onlooker


def kinds(host):
    return [json.loads(event)["type"] for (event,) in host.sql("SELECT event FROM events")]
