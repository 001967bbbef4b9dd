"""A short run of the simulation, and proof that it repeats and that its checker can object."""

import os
import subprocess
import sys

from server.store.streams import Streams
from tests.faults.simulation.running import simulate
from tests.support.servers import ROOT
from tests.support.wire import PATIENCE

ONE_SERVER, TWO_NODES = 2, 1
SECONDS = 40


def test_one_server_keeps_its_promises():
    ledger = simulate(ONE_SERVER, SECONDS)
    assert ledger.violations == []
    for happening in ("restarts", "in doubt", "stored actions resent", "flags", "ratings"):
        assert ledger.counts[happening], happening


def test_two_nodes_keep_their_promises_and_the_seed_gives_the_same_run_in_another_process():
    command = [sys.executable, "-m", "tests.faults.simulation"]
    command += ["--seeds", str(TWO_NODES), "--seconds", str(SECONDS)]
    other_hashes = "2" if os.environ.get("PYTHONHASHSEED") == "1" else "1"
    environment = os.environ | {"PYTHONHASHSEED": other_hashes}

    with subprocess.Popen(command, cwd=ROOT, env=environment, stdout=subprocess.PIPE) as other:
        ledger = simulate(TWO_NODES, SECONDS)
        output, _ = other.communicate(timeout=PATIENCE)

    assert ledger.violations == []
    assert f"trace {ledger.digest}," in output.decode()


def test_the_checker_notices_a_server_that_answers_before_it_has_stored(monkeypatch):
    append = Streams.append

    async def without_waiting(streams, change):
        append(streams, change)

    monkeypatch.setattr(Streams, "append", without_waiting)
    violations = simulate(ONE_SERVER, seconds=1).violations
    assert any(each.startswith("shown before it was stored") for each in violations)
