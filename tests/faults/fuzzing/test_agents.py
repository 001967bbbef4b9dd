"""No call to a tool or a script's route faults the server. A new tool is fuzzed by being there."""

from random import Random as Twister

import aiohttp
import pytest

from domain.registry import installed_games
from tests.faults.fuzzing.oddities import spoiled
from tests.faults.logs import taken_errors
from tests.faults.workers import workers_in_place
from tests.support.agents import bearer, new_key, post_rpc

CALLS = 120
PLAIN_VALUES = {"string": "all", "integer": 1, "boolean": True, "object": {}, "array": []}


@pytest.fixture
def database_url():
    """Only ops reach the store, and they are fuzzed on both engines."""


def sound_values(table, random):
    action = random.choice([*table["legal"][:5], "resign"])
    known = {"game": random.choice(list(installed_games())), "seats": ["me", "bot:easy"]}
    return known | {"match": table["match"], "action": action, "name": action.partition(" ")[2]}


def arguments_for(schema, sound, random):
    arguments = {}
    for name, field in schema["properties"].items():
        if name in schema.get("required", ()) or random.random() < 0.4:
            plain = sound.get(name, PLAIN_VALUES.get(field.get("type")))
            arguments[name] = random.choice(field.get("enum", [plain]))

    if arguments and random.random() < 0.5:
        arguments = spoiled(arguments, random)
    return arguments


def without_waiting(tool, arguments):
    if tool == "table_wait" and isinstance(arguments, dict):
        return arguments | {"seconds": 0}
    if tool == "table_act" and isinstance(arguments, dict):
        return arguments | {"wait": False}
    return arguments


async def test_every_tool_is_served_or_refused_by_its_cause(host, random, scale, logged):
    with workers_in_place(Twister(random.random()), longest_seconds=0.02):
        owner = await (await host.start(dev=True)).guest()
        table = await owner.until(await owner.create("chess", ["me", "bot:easy"]))
        served = set()

        async with aiohttp.ClientSession(host.url, headers=bearer(await new_key(owner))) as http:
            tools = (await post_rpc(http, "tools/list"))[1]["result"]["tools"]
            for _ in range(CALLS * scale):
                tool, sound = random.choice(tools), sound_values(table, random)
                arguments = arguments_for(tool["inputSchema"], sound, random)
                call = {"name": tool["name"], "arguments": without_waiting(tool["name"], arguments)}
                path = random.choice(["/mcp", "/mcp?lang=ru"])
                status, reply = await post_rpc(http, "tools/call", call, path=path)

                body = spoiled({"action": sound["action"]}, random)
                scripted = await http.post("/api/action", json=body)
                assert max(status, scripted.status) < 500, (call, body)
                assert not taken_errors(logged), (call, body)

                if "error" in reply:
                    assert not isinstance(arguments, dict), (call, reply)
                elif not reply["result"]["isError"]:
                    served.add(tool["name"])
                    answer = reply["result"]["structuredContent"]
                    table = answer if "scene" in answer else table
        await host.stop()

    assert len(served) > len(tools) / 2
