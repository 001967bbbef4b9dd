"""No request, however odd or ill-timed, faults the server. A new op is fuzzed by being there."""

from random import Random as Twister

import pytest

from server.net.ops import OPS
from tests.faults.fuzzing.fuzzer import Fuzzer
from tests.faults.logs import taken_errors
from tests.faults.verifying import verified
from tests.faults.workers import workers_in_place

REQUESTS = 400


@pytest.mark.parametrize(("language", "dev"), [("en", False), ("ru", True)])
async def test_every_op_is_served_or_refused_by_its_cause(
    host, language, dev, random, scale, logged
):
    faults = []
    with workers_in_place(Twister(random.random()), longest_seconds=0.02):
        fuzzer = Fuzzer(await host.start(dev=dev, grace_seconds=0), language, random)
        for _ in range(REQUESTS * scale):
            request, reply = await fuzzer.send_one()
            if (errors := taken_errors(logged)) or reply.get("code") == "unavailable":
                faults.append(f"{request}\n{errors}")
        await host.stop()

    print(dict(fuzzer.outcomes), "never served:", sorted(OPS.keys() - fuzzer.served))
    assert not faults, "\n".join(faults)

    outcome = await verified(host)
    assert outcome.exit_code == 0, outcome.output

    # A fuzzer that is always refused at the door would prove nothing.
    assert len(fuzzer.served) > len(OPS) / 2
