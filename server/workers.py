"""Worker processes, so that bots and slow decisions never block the event loop."""

import asyncio
import faulthandler
import multiprocessing
import os
import secrets
import signal
import sys
import threading
import time
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from functools import partial
from typing import Any, Concatenate, ParamSpec, TypeVar

from domain.bots import BotTurn, Level
from domain.game import AnyGame
from domain.randomness import Random
from domain.registry import game_in
from domain.units import Seat

Arguments = ParamSpec("Arguments")
Answer = TypeVar("Answer")

NICENESS = 10
STUCK_SECONDS = 60
LEAST_THOUGHT_SECONDS = 0.05


class Workers:
    """They start on first use, and again after one of them has died."""

    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None

    async def run(
        self,
        work: Callable[Concatenate[AnyGame, Arguments], Answer],
        game: AnyGame,
        /,
        *arguments: Arguments.args,
        **named: Arguments.kwargs,
    ) -> Answer:
        job = partial(_run_in_worker, work, game.package, arguments, named)
        try:
            answer: Answer = await self._submit(job)
        except BrokenExecutor:
            # The worker may have died before this job came, and jobs are safe to repeat.
            answer = await self._submit(job)
        return answer

    async def _submit(self, job: Callable[[], Any]) -> Any:
        if self._pool is None:
            spawn = multiprocessing.get_context("spawn")
            self._pool = ProcessPoolExecutor(max(os.cpu_count() or 1, 2), spawn, _prepare_worker)

        pool = self._pool
        try:
            return await asyncio.wrap_future(pool.submit(job))
        except BrokenExecutor:
            if self._pool is pool:
                self._pool = None
            raise

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(cancel_futures=True)


def think(
    game: AnyGame, view: object, seat: Seat, legal: list[str], level: Level, deadline: float
) -> str:
    """The deadline is set by the asker, so that a wait in the queue counts against it."""
    deadline = max(deadline, time.time() + LEAST_THOUGHT_SECONDS)

    # Not the match's seed, from which a bot could work out the deal.
    random = Random(secrets.token_hex())
    return game.bot(BotTurn(view, seat, legal, level, random, lambda: time.time() >= deadline))


def _run_in_worker(
    work: Callable[..., Any], package: str, arguments: tuple[Any, ...], named: dict[str, Any]
) -> Any:
    faulthandler.dump_traceback_later(STUCK_SECONDS, exit=True)
    try:
        return work(game_in(package), *arguments, **named)
    finally:
        faulthandler.cancel_dump_traceback_later()


def _prepare_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    # A bot that thinks a little less is better than a table that waits.
    if sys.platform != "win32":
        os.nice(NICENESS)
    threading.Thread(target=_exit_with_server, daemon=True).start()


def _exit_with_server() -> None:
    """A server that is killed cannot stop its workers, so they watch for that."""
    server = multiprocessing.parent_process()
    assert server is not None
    server.join()
    os._exit(0)
