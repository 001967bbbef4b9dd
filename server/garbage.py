"""Collecting cycles at times of our own choosing.

Python looks when allocations outnumber frees by enough. A steady server frees as much as it
allocates, so the young objects pile up unseen, and then one look at them stops every table.
"""

import asyncio
import gc
import sys

YOUNG_SECONDS = 0.1
YOUNG_LOOKS = 20

# A look at everything takes a second among 10,000 connections, so it waits for such growth.
GROWTH = 1.25


async def collect_garbage() -> None:
    """Runs until it is cancelled."""
    gc.freeze()
    gc.disable()
    try:
        blocks = sys.getallocatedblocks()
        while True:
            for _ in range(YOUNG_LOOKS):
                await asyncio.sleep(YOUNG_SECONDS)
                gc.collect(1)

            blocks = min(blocks, sys.getallocatedblocks())
            if sys.getallocatedblocks() > blocks * GROWTH:
                gc.collect()
                blocks = sys.getallocatedblocks()
    finally:
        gc.enable()
