"""From a seed to a checked ledger."""

import asyncio
import tempfile
import traceback
from contextlib import closing
from pathlib import Path

from domain.refusal import Refusal
from server.errors import StoreError
from tests.faults.logs import captured_logs
from tests.faults.simulation.caches import check_caches
from tests.faults.simulation.machines import task_of_a_machine
from tests.faults.simulation.promises import check_promises
from tests.faults.simulation.streams import check_streams
from tests.faults.simulation.virtual import VirtualLoop, made_repeatable
from tests.faults.simulation.world import World

STORM_SECONDS = 90


def simulate(seed, seconds=STORM_SECONDS):
    with tempfile.TemporaryDirectory() as folder:
        world = World(seed, Path(folder))
        ledger = world.ledger

        with closing(world.disk) as disk:
            for error in _errors_of_a_run(world, seconds):
                is_expected = isinstance(error, StoreError | Refusal)
                ledger.require(is_expected, "an exception", *traceback.format_exception(error))

            ledger.counts.update({f"failed {at}": count for at, count in disk.failures.items()})
            for check in (check_promises, check_streams, check_caches):
                check(ledger, disk)
    return ledger


def _errors_of_a_run(world, seconds):
    reports = []
    with asyncio.Runner(loop_factory=VirtualLoop) as runner, captured_logs() as lines:
        loop = runner.get_loop()
        loop.set_task_factory(task_of_a_machine)
        loop.set_exception_handler(lambda loop, report: reports.append(report))
        with made_repeatable(world.seed, loop):
            runner.run(world.run(seconds))

    unheard = [report["exception"] for report in reports if "exception" in report]
    return unheard + [line["error"] for line in lines if "error" in line]
