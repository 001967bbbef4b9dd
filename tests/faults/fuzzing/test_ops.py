"""No request, however odd or ill-timed, faults the server. A new op is fuzzed by being there."""

from random import Random as Twister

import pytest

from domain.registry import installed_games
from server.net.ops import OPS
from tests.faults.fuzzing.fuzzer import Fuzzer
from tests.faults.logs import taken_errors
from tests.faults.verifying import verified
from tests.faults.workers import workers_in_place

REQUESTS = 400


async def fuzzed(host, language, dev, random, requests, logged, games=None):
    faults = []
    with workers_in_place(Twister(random.random()), longest_seconds=0.02):
        fuzzer = Fuzzer(await host.start(dev=dev, grace_seconds=0), language, random, games)
        for _ in range(requests):
            request, reply = await fuzzer.send_one()
            if (errors := taken_errors(logged)) or reply.get("code") == "unavailable":
                faults.append(f"{request}\n{errors}")
        await host.stop()

    print(dict(fuzzer.outcomes), "never served:", sorted(OPS.keys() - fuzzer.served))
    assert not faults, "\n".join(faults)

    outcome = await verified(host)
    assert outcome.exit_code == 0, outcome.output
    return fuzzer


@pytest.mark.parametrize(("language", "dev"), [("en", False), ("ru", True)])
async def test_every_op_is_served_or_refused_by_its_cause(
    host, language, dev, random, scale, logged
):
    fuzzer = await fuzzed(host, language, dev, random, REQUESTS * scale, logged)

    # A fuzzer that is always refused at the door would prove nothing.
    assert len(fuzzer.served) > len(OPS) / 2


@pytest.mark.parametrize("database_url", [None], ids=["sqlite"])
async def test_worlds_and_teams_meet_every_op(host, random, scale, logged):
    """Among all the games, these would seldom be met."""
    games = [game for game in installed_games().values() if game.world or game.cooperative]
    fuzzer = await fuzzed(host, "en", True, random, REQUESTS * scale, logged, games)
    assert {"follow", "slots", "inspect"} <= fuzzer.served
