"""Collecting cycles at times of our own choosing.

Python looks when allocations outnumber frees by enough. A steady server frees as much as it
allocates, so the young objects pile up unseen, and then one look at them stops every table.
"""

import asyncio
import gc
import sys
import time
from collections.abc import Callable

TURN_SECONDS = 0.25
TURNS_IN_A_ROUND = 8

# Play makes no cycles. A look that is long for what it finds is the last of its round.
FREE_LOOK_SECONDS = 0.001
SECONDS_FOR_A_FIND = 0.00001

# A look at everything takes 0.1 s, and over a second among 10,000 connections. So it waits until so
# much of the memory is new, beyond what they explain and what is loaded on first use.
GROWN_SHARE = 0.2
BLOCKS_FOR_A_CONNECTION = 180
BLOCKS_FOR_FIRST_USE = 200_000


class Collector:
    def __init__(
        self, connections: Callable[[], int], seconds: Callable[[], float] = time.thread_time
    ) -> None:
        self._connections = connections
        self._seconds = seconds
        self._is_looking = True
        self._least = self._unexplained(sys.getallocatedblocks())

    async def run(self) -> None:
        """Runs until it is cancelled."""
        gc.freeze()
        gc.disable()
        try:
            while True:
                for _ in range(TURNS_IN_A_ROUND):
                    await asyncio.sleep(TURN_SECONDS)
                    self.take_turn()
                self.end_round()
        finally:
            gc.enable()

    def take_turn(self) -> None:
        if self._is_looking:
            began = self._seconds()
            worth = FREE_LOOK_SECONDS + gc.collect(1) * SECONDS_FOR_A_FIND
            self._is_looking = self._seconds() - began <= worth

        # The young become old unseen, so that no later look is the longer for them.
        gc.freeze()

    def end_round(self) -> None:
        self._is_looking = True
        blocks = sys.getallocatedblocks()
        unexplained = self._unexplained(blocks)
        self._least = min(self._least, unexplained)

        if unexplained - self._least > blocks * GROWN_SHARE + BLOCKS_FOR_FIRST_USE:
            gc.unfreeze()
            gc.collect()
            self._least = self._unexplained(sys.getallocatedblocks())

    def _unexplained(self, blocks: int) -> int:
        return blocks - self._connections() * BLOCKS_FOR_A_CONNECTION
