"""Who may do what to a running match, and when."""

import secrets
from collections.abc import Awaitable, Callable, Coroutine
from functools import partial, wraps
from typing import Any, NamedTuple, TypeAlias, TypeVar, TypeVarTuple

from domain.game import AnyGame
from domain.match import clocks, commands, departures, events, pausing, seating
from domain.match.change import Change
from domain.match.seating import Plan
from domain.match.state import AnyMatch, due
from domain.refusal import Code, Refusal
from domain.result import Result
from domain.saves import Errand
from domain.text import printable, squeezed
from domain.units import MatchId, Millis, Seat
from server.downtime import Downtime
from server.errors import Conflict, OperatorError
from server.matches.history import end_of_action
from server.matches.room import Room, Subscriber
from server.matches.rows import Cause
from server.store.lists import Lists
from server.store.shapes import Player
from server.workers import Workers
from server.worlds.catching_up import run_command

Arguments = TypeVarTuple("Arguments")
Answer = TypeVar("Answer")

# Decides a change to the room's match, as of a time.
Command: TypeAlias = Callable[[Millis], Change]

CONFLICT_TRIES = 5


class Fault(NamedTuple):
    """Code that raised while a command was decided or shown. Nothing was stored."""

    room: Room
    cause: Cause
    at: Millis
    error: Exception
    plan: Plan | None = None  # For a match that could not be created.


def new_seed() -> str:
    return secrets.token_hex(32)


def errand_of(room: Room) -> Errand | None:
    dispatch = room.game.dispatch
    return dispatch.current(room.match.state) if dispatch else None


def own_seat(room: Room, player: Player) -> Seat:
    seat = room.seat_of(player.id)
    if seat is None:
        raise Refusal(Code.FORBIDDEN, "not-seated")
    return seat


def in_turn(
    method: Callable[[Any, Room, *Arguments], Awaitable[Answer]],
) -> Callable[[Any, Room, *Arguments], Coroutine[Any, Any, Answer]]:
    """Waits in the match's queue, and decides again if another node has written first."""

    @wraps(method)
    async def queued(self: Any, room: Room, /, *arguments: *Arguments) -> Answer:
        if room.is_imported:
            raise Refusal(Code.FORBIDDEN, "imported-match")

        # `async with` would make two more coroutines for every move.
        await room.lock.acquire()
        try:
            conflicts = 0
            while True:
                if room.may_be_behind:
                    await room.read_on()
                try:
                    return await method(self, room, *arguments)
                except Conflict:
                    conflicts += 1
                    if conflicts == CONFLICT_TRIES:
                        raise
        finally:
            room.lock.release()

    return queued


class Referee:
    def __init__(
        self, lists: Lists, workers: Workers, downtime: Downtime, on_fault: Callable[[Fault], None]
    ) -> None:
        self._lists = lists
        self._workers = workers
        self._downtime = downtime
        self._on_fault = on_fault

    async def open(self, room: Room, plan: Plan) -> None:
        if plan.clock:
            await self._downtime.attest()

        now = room.now()
        command = partial(commands.create, room.game, plan)
        await self._carry_out(room, Cause(plan.host, "create"), command, now, plan=plan)

    @in_turn
    async def join(self, room: Room, player: Player, wanted: Seat | None) -> Seat:
        seat = room.seat_of(player.id)
        if seat is not None:
            if wanted not in (None, seat):
                raise Refusal(Code.FORBIDDEN, "already-seated", seat=seat)
            return seat

        def sit_down(now: Millis) -> Change:
            change = seating.join(room.game, room.match, player.id, wanted)
            room.name(player.id, player.name)
            return change

        await self._carry_out(room, Cause(player.id, "join"), sit_down, await self._pass_time(room))
        return own_seat(room, player)

    @in_turn
    async def act(
        self, room: Room, player: Player, action: str, version: int | None, key: str | None
    ) -> int:
        """Returns the version that the action reached, the first time that it was sent."""
        if key is not None and (earlier := room.history.recent_row_with_key(player.id, key)):
            return end_of_action(earlier)

        try:
            now = await self._pass_time(room)
            cause = Cause(player.id, printable(squeezed(action)), key)
            seat = room.match.seats.get(player.id)
            if seat is None:
                await self._carry_out(room, cause, lambda now: _closed_by_host(room, cause), now)
                return room.match.version

            _require_current(room, version)
            room.last_seen[player.id] = now
            if room.match.has_bots and departures.is_held(room.match, seat):
                await self._come_back(room, player, seat, now)

            await self._play(room, seat, cause, now)
            return room.match.version
        except (Refusal, Conflict):
            # The rules refuse an old action that comes again, or else the store refuses its key.
            if key is not None and (earlier := await room.older_row_with_key(player.id, key)):
                return end_of_action(earlier)
            raise

    @in_turn
    async def act_as_bot(self, room: Room, seat: Seat, action: str, version: int) -> None:
        now = await self._pass_time(room)
        _require_current(room, version)
        await self._play(room, seat, Cause(f"bot:{seat}", action), now)

    @in_turn
    async def run(self, room: Room, cause: Cause, command: Command) -> Change:
        """Any other command. It sees the match with its deadlines already met."""
        return await self._carry_out(room, cause, command, await self._pass_time(room))

    @in_turn
    async def welcome(self, room: Room, player: Player) -> None:
        """Sets the clocks right for a player who comes to look, and gives their seat back."""
        now = await self._pass_time(room)
        seat = room.seat_of(player.id)
        if seat is not None and departures.is_held(room.match, seat):
            await self._come_back(room, player, seat, now)

    @in_turn
    async def pass_time(self, room: Room) -> None:
        await self._pass_time(room)

    @in_turn
    async def switch(self, world: Room, action: str, tick: int) -> None:
        """Pauses or resumes at a tick. It meets no deadline, since that time may never have run."""
        await self._switch(world, action, tick, world.now())

    @in_turn
    async def settle(self, save: Room, errand: MatchId, result: Result | None, at: Millis) -> None:
        """A result counts on the day that it came about, however much later it is delivered."""
        current = errand_of(save)
        if current is None or current.match != errand:
            return

        now = await self._pass_time(save, max(at, save.history.rows[-1].at))
        command = partial(commands.settle, save.game, save.match, result)
        await self._carry_out(save, Cause(None, f"settle {errand}"), command, now)

    async def show(self, room: Room, subscriber: Subscriber, since: int | None) -> None:
        """Subscribes to the match. Showing it runs the game's code too."""
        try:
            await room.subscribe(subscriber, since)
        except (Refusal, OperatorError):
            raise
        except Exception as error:
            self._on_fault(Fault(room, Cause(subscriber.player_id, "watch"), room.now(), error))
            raise

    async def retire_engine(self, room: Room, seat: Seat) -> None:
        def retire(now: Millis) -> Change:
            if not room.match.occupants[seat].level:
                raise Refusal(Code.STALE, "stale", version=str(room.match.version))
            return Change(room.match).then(room.game, [events.EngineFailed(seat)])

        await self.run(room, Cause(None, "engine"), retire)

    def _play(self, room: Room, seat: Seat, cause: Cause, now: Millis) -> Awaitable[Change]:
        command = partial(commands.act, room.game, room.match, seat, cause.action)
        is_heavy = _is_heavy(room, cause)
        return self._carry_out(room, cause, command, now, heavy=command if is_heavy else None)

    async def _come_back(self, room: Room, player: Player, seat: Seat, now: Millis) -> None:
        command = partial(departures.come_back, room.game, room.match, seat)
        await self._carry_out(room, Cause(player.id, "come back"), command, now)

    async def _switch(self, world: Room, action: str, tick: int, now: Millis) -> None:
        command = partial(pausing.switch, world.game, world.match, action, tick)
        await self._carry_out(world, Cause(None, action), command, now, at_tick=tick)

    async def _pass_time(self, room: Room, until: Millis | None = None) -> Millis:
        """Meets every deadline up to now, and returns that time."""
        if room.match.created.clock and not room.match.result:
            await self._downtime.attest()
            if (deadline := due(room.game, room.match)) is not None and deadline <= room.now():
                await self._downtime.attest_for(deadline)
        now = room.now() if until is None else until

        # A server that has stalled lets the world lose that time, and not the player.
        if room.runner and (shown := room.runner.stalled_at) is not None:
            await self._switch(room, pausing.RESUME, shown, now)

        game, setting = room.game, room.match.clocks
        if setting and setting.running and (down := self._downtime.between(setting.at, now)):
            command = partial(clocks.give_back, game, room.match, down)
            await self._carry_out(room, Cause(None, "downtime"), command, now)

        while (deadline := due(game, room.match)) is not None and deadline <= now:
            command = partial(commands.tick, game, room.match)
            await self._carry_out(room, Cause(None, "tick"), command, now)
        return now

    async def _carry_out(
        self,
        room: Room,
        cause: Cause,
        command: Command,
        now: Millis,
        *,
        plan: Plan | None = None,
        heavy: partial[Change] | None = None,
        at_tick: int | None = None,
    ) -> Change:
        """Decides and commits. A `heavy` form of the command goes to a worker."""
        try:
            if heavy:
                change = await self._workers.run(heavy.func, *heavy.args, now)
            elif room.game.world and not plan:
                change = await run_command(room.game, room.match, command, now, at_tick)
            else:
                change = command(now)

            if change.match.is_ready_to_start:
                change = await self._start(room, change, now)
            await room.commit(change, cause, now)
        except (Refusal, OperatorError):
            raise
        except Exception as error:
            self._on_fault(Fault(room, cause, now, error, plan))
            raise
        return change

    async def _start(self, room: Room, change: Change, now: Millis) -> Change:
        game = room.game
        room.loaded_at = now
        known = await self._known(game, change.match) if game.marks else None
        if game.heavy and game.heavy(change.match.state, None):
            return await self._workers.run(commands.start, game, change, now, known)
        return commands.start(game, change, now, known)

    async def _known(self, game: AnyGame, match: AnyMatch) -> events.Known:
        players = [occupant.player for occupant in match.occupants]
        marks = [await self._lists.marks(each, game.id) if each else () for each in players]
        return events.Known(tuple(marks))


def _is_heavy(room: Room, cause: Cause) -> bool:
    heavy, match = room.game.heavy, room.match
    return heavy is not None and match.status == "playing" and heavy(match.state, cause.action)


def _require_current(room: Room, version: int | None) -> None:
    match = room.match
    if version is not None and version != match.version and not match.result:
        raise Refusal(Code.STALE, "stale", version=str(match.version))


def _closed_by_host(room: Room, cause: Cause) -> Change:
    """Someone with no seat may only close their own table, while no people play at it."""
    match = room.match
    is_leaving = cause.action.lower() in commands.DEPARTURES
    is_in_play = match.started and any(each.player and not each.left for each in match.occupants)
    if not is_leaving or cause.actor != match.created.host or is_in_play:
        raise Refusal(Code.FORBIDDEN, "not-seated")
    return seating.close(room.game, match, "cancelled")
