"""Stand-ins for all that differs from one run to the next: time, chance, threads and workers."""

import asyncio
import selectors
from contextlib import ExitStack, contextmanager
from random import Random as Twister
from unittest.mock import patch

from tests.faults.workers import workers_in_place
from tests.support.servers import NOON


class SkippingSelector(selectors.SelectSelector):
    """Moves the time on to the next timer, where a real one would wait for it."""

    seconds = 0.0

    def select(self, timeout=None):
        assert timeout is not None, "every task waits for another"
        self.seconds += timeout
        return []


class VirtualLoop(asyncio.SelectorEventLoop):
    def __init__(self):
        self._skipping = SkippingSelector()
        super().__init__(self._skipping)

    def time(self):
        return self._skipping.seconds

    def run_in_executor(self, executor, work, *arguments):
        done = self.create_future()
        try:
            done.set_result(work(*arguments))
        except Exception as error:
            done.set_exception(error)
        return done


def elapsed():
    return asyncio.get_running_loop().time()


def wall_seconds():
    return NOON + elapsed()


def wall_millis():
    return int(wall_seconds() * 1000)


@contextmanager
def made_repeatable(seed, loop):
    chance = Twister(f"{seed}/secrets")

    patches = [
        patch("time.monotonic", loop.time),
        patch("secrets.token_bytes", lambda count: chance.randbytes(count or 32)),
        patch("secrets.randbelow", chance.randrange),
        patch("secrets.choice", chance.choice),
        workers_in_place(chance, longest_seconds=0.4),
    ]
    with ExitStack() as stack:
        for each in patches:
            stack.enter_context(each)
        yield
