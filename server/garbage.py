"""Collecting cycles at times of our own choosing.

Python looks when allocations outnumber frees by enough. A steady server frees as much as it
allocates, so the young objects pile up unseen, and then one look at them stops every table.
"""

import asyncio
import gc
import sys
from collections.abc import Callable

YOUNG_SECONDS = 0.25
YOUNG_LOOKS = 8

# A look at everything takes over a second among 10,000 connections. So it waits for such growth,
# and for growth that a rise in connections does not explain.
GROWTH = 1.25
MORE_CONNECTIONS = 100


async def collect_garbage(connections: Callable[[], int]) -> None:
    """Runs until it is cancelled."""
    gc.freeze()
    gc.disable()
    try:
        blocks, crowd = sys.getallocatedblocks(), 0
        while True:
            for _ in range(YOUNG_LOOKS):
                await asyncio.sleep(YOUNG_SECONDS)
                gc.collect(1)

            if connections() > crowd + MORE_CONNECTIONS:
                blocks, crowd = sys.getallocatedblocks(), connections()

            blocks = min(blocks, sys.getallocatedblocks())
            if sys.getallocatedblocks() > blocks * GROWTH:
                gc.collect()
                blocks, crowd = sys.getallocatedblocks(), connections()
    finally:
        gc.enable()
