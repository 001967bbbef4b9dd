"""Running many ticks without holding up the other tables."""

import asyncio
import time

from domain.game import AnyGame
from domain.match.state import AnyMatch
from domain.units import Millis
from domain.worlds.running import steps_to

SLICE_SECONDS = 0.004


async def catch_up(game: AnyGame, match: AnyMatch, now: Millis, tick: int | None = None) -> None:
    """After this, the rules find the world ready at that tick, or else as of `now`."""
    state = match.state
    if game.world is None or state.base is None:
        return

    tick = state.tick_at(now) if tick is None else max(tick, state.tick)
    rest_at = time.perf_counter() + SLICE_SECONDS
    for _ in steps_to(game.world, state, tick):
        if time.perf_counter() > rest_at:
            await asyncio.sleep(0)
            rest_at = time.perf_counter() + SLICE_SECONDS
