"""A real server that is killed while its worlds run."""

import json
from itertools import cycle, islice

import pytest

from domain.registry import installed_games
from domain.worlds.walking import WALKING
from tests.support.following import Following
from tests.support.servers import run_server_command

WORLDS = [game.id for game in installed_games().values() if game.world]
INPUTS = "SELECT event FROM events WHERE event LIKE '%world.input%' ORDER BY version"


async def set_free(seen):
    """Goes through whatever a world opens with."""
    while not seen.now["camera"]["pace"]:
        await seen.act(seen.now["moves"][0]["action"])


@pytest.mark.parametrize("game", WORLDS)
async def test_a_killed_server_has_every_acknowledged_input_and_the_world_as_it_was(process, game):
    await process.start()
    client = await process.guest()
    seen = await Following.begin(client, game)
    await set_free(seen)

    walks = list(islice(cycle(WALKING[:8]), 12))
    for action in walks:
        await seen.act(action)
        await seen.until(lambda seen, tick=seen.now["tick"]: seen.now["tick"] > tick)
    await seen.act("stop")
    await process.kill()

    inputs = [json.loads(event) for (event,) in process.sql(INPUTS)]
    assert [each["action"] for each in inputs[-13:]] == [*walks, "stop"]

    await process.start()
    again = await process.returning(client)
    update = await again.watch(seen.match)
    picture = update["view"]["picture"]
    hero = next(each for each in picture["sprites"] if each[0] == picture["camera"]["hero"])
    assert (update["view"]["tick"], tuple(hero[2:4])) == (inputs[-1]["tick"], seen.hero)

    redecided = run_server_command("replay", seen.match, "--redecide", "--data", process.data)
    assert redecided.returncode == 0, redecided.stdout + redecided.stderr
