"""Plays the bots' seats. A bot sees its seat's view and sends ordinary actions."""

import asyncio
import time
from collections.abc import Callable
from concurrent.futures import BrokenExecutor
from typing import cast

import structlog

from domain.actions import is_listed
from domain.bots import EXPERT, Level, random_action
from domain.game import AnyGame
from domain.match.presenting import Audience, gives_hints
from domain.match.state import bot_to_move, legal
from domain.randomness import Random
from domain.refusal import Code, Refusal, require_turn
from domain.rounds import NEXT
from domain.text import quoted
from domain.units import MatchId, Seat
from server.engines import EngineError, Engines
from server.errors import StoreError
from server.matches.listing import plays_unwatched
from server.matches.referee import Fault, Referee, new_seed
from server.matches.room import Room
from server.matches.rows import Cause
from server.settings import Settings
from server.workers import Workers, think

RETRY_SECONDS = 2

log = structlog.get_logger()


class Bots:
    def __init__(
        self,
        settings: Settings,
        workers: Workers,
        referee: Referee,
        on_fault: Callable[[Fault], None],
    ) -> None:
        self._on_fault = on_fault
        self._settings = settings
        self._workers = workers
        self._referee = referee
        self._engines = Engines(settings.engines)
        self._tasks: dict[MatchId, asyncio.Task[None]] = {}
        self._stopped = False

    def __len__(self) -> int:
        return len(self._tasks)

    def levels(self, game: AnyGame) -> list[str]:
        has_expert = game.expert and self._engines.has(game.expert.protocol)
        return [*game.levels, EXPERT] if has_expert else list(game.levels)

    def nudge(self, room: Room) -> None:
        """Sets the room's bots going, if one of them has something to do."""
        if room.id not in self._tasks and not self._stopped:
            self._tasks[room.id] = asyncio.create_task(self._drive(room))

    async def hint(self, room: Room, seat: Seat | None) -> str:
        if seat is None or not gives_hints(room.game, room.match):
            raise Refusal(Code.FORBIDDEN, "no-hints")

        require_turn(legal(room.game, room.match, seat, room.now()))
        return await self._think(room, seat, "hard", self._settings.think_seconds / 2)

    async def stop(self) -> None:
        self._stopped = True
        tasks = list(self._tasks.values())
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def _drive(self, room: Room) -> None:
        try:
            while (seat := _seat_to_move(room)) is not None:
                await self._take_turn(room, seat)
        except StoreError as error:
            log.error("the store failed", match=room.id, cause=str(error))
            await asyncio.sleep(RETRY_SECONDS)
        except Exception:
            # The match stays listed as due, so it is woken again after this rest.
            log.exception("a bot could not move", match=room.id)
            await asyncio.sleep(RETRY_SECONDS)
        finally:
            del self._tasks[room.id]

    async def _take_turn(self, room: Room, seat: Seat) -> None:
        version, began = room.match.version, time.monotonic()
        try:
            action = await self._choose(room, seat)
            if _has_something_to_follow(room):
                await asyncio.sleep(began + self._settings.bot_pause_seconds - time.monotonic())
            await self._referee.act_as_bot(room, seat, action, version)
        except Refusal as refusal:
            if refusal.code not in (Code.STALE, Code.FINISHED):
                raise

    async def _choose(self, room: Room, seat: Seat) -> str:
        listed = legal(room.game, room.match, seat, room.now())
        level = room.match.occupants[seat].level

        # A round's summary waits for a bot only in a seat that it has taken over from a person.
        if listed == [NEXT]:
            return NEXT

        if level == EXPERT:
            if action := await self._ask_engine(room, seat, listed):
                return action
            level = "hard"

        seconds = 0 if room.hurried else self._settings.think_seconds
        try:
            action = await self._think(room, seat, cast(Level, level), seconds)
            if is_listed(action, listed):
                return action
            log.error("a bot chose an unlisted action", match=room.id, seat=seat, action=action)
        except BrokenExecutor:
            raise
        except Exception:
            log.exception("a bot failed", match=room.id, seat=seat)

        # A poor move is better than a table that waits for ever.
        return random_action(listed, Random(new_seed()))

    async def _ask_engine(self, room: Room, seat: Seat, listed: list[str]) -> str | None:
        expert = room.game.expert
        script = expert and expert.script(room.game.view(room.match.state, seat, room.now()))
        if not expert or not script:
            return None

        try:
            action = await self._engines.move(expert.protocol, script)
            if action == "resign" or is_listed(action, listed):
                return action
            cause = f"its move {quoted(action)!r} is not legal"
        except EngineError as error:
            cause = str(error)

        log.warning("the engine failed", match=room.id, seat=seat, cause=cause)
        await self._referee.retire_engine(room, seat)
        return None

    async def _think(self, room: Room, seat: Seat, level: Level, seconds: float) -> str:
        game, match, now = room.game, room.match, room.now()
        view, listed = game.view(match.state, seat, now), legal(game, match, seat, now)
        try:
            deadline = time.time() + seconds
            return await self._workers.run(think, game, view, seat, listed, level, deadline)
        except BrokenExecutor:
            raise
        except Exception as error:
            self._on_fault(Fault(room, Cause(f"bot:{seat}", f"think {level}"), now, error))
            raise


def _has_something_to_follow(room: Room) -> bool:
    """Only people who watch scenes need time, and only after what is worth a line in the log."""
    if room.hurried or not any(subscriber.scenes for subscriber in room.subscribers):
        return False
    return bool(room.moment().update(Audience(None), room.history.last_action).log)


def _seat_to_move(room: Room) -> Seat | None:
    if room.is_imported:
        return None
    if not room.subscribers and not plays_unwatched(room.game, room.match):
        return None
    return bot_to_move(room.game, room.match, room.now())
