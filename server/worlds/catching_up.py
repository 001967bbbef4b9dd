"""Running many ticks without holding up the other tables."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress

from domain.game import AnyGame
from domain.match.change import Change
from domain.match.state import AnyMatch
from domain.units import Millis
from domain.worlds.running import steps_to

SLICE_SECONDS = 0.003
REST_SECONDS = 0.001

# A world that keeps up with the clock never waits behind those that are far behind.
FEW_TICKS = 3


class Turns:
    """All long runs share one series of slices, so that many of them hold up no more than one."""

    def __init__(self) -> None:
        self._free_at = 0.0

    async def wait(self) -> None:
        now = time.perf_counter()
        begins = max(now, self._free_at) + REST_SECONDS
        self._free_at = begins + SLICE_SECONDS
        await asyncio.sleep(begins - now)


_turns = Turns()


async def catch_up(game: AnyGame, match: AnyMatch, now: Millis, tick: int | None = None) -> None:
    """After this, the rules find the world ready at that tick, or else as of `now`."""
    state = match.state
    if game.world is None or state.base is None:
        return

    tick = state.tick_at(now) if tick is None else max(tick, state.tick)
    rest_at = time.perf_counter() + SLICE_SECONDS
    for done, _ in enumerate(steps_to(game.world, state, tick)):
        if done >= FEW_TICKS and time.perf_counter() > rest_at:
            await _turns.wait()
            rest_at = time.perf_counter() + SLICE_SECONDS


async def warm_up(game: AnyGame, match: AnyMatch, now: Millis, tick: int | None = None) -> None:
    """Only spares the rules a long run, and leaves any fault for them to meet."""
    with suppress(Exception):
        await catch_up(game, match, now, tick)


async def run_command(
    game: AnyGame,
    match: AnyMatch,
    command: Callable[[Millis], Change],
    now: Millis,
    tick: int | None,
) -> Change:
    """The change is run too, so that a fault in it stores nothing."""
    await warm_up(game, match, now, tick)
    change = command(now)
    await catch_up(game, change.match, now)
    return change
