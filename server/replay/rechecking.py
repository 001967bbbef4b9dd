"""Whether today's rules would have played a recorded match in the same way."""

from collections.abc import Callable
from typing import Any

from msgspec import Struct

from domain.game import Event
from domain.match.presenting import Audience
from domain.match.redeciding import Command, Difference, Redecider
from domain.messages import Language
from domain.randomness import seed_hash
from domain.refusal import Refusal
from domain.units import Millis
from domain.wire.replay import FieldChange
from server.matches.rows import entry_of
from server.replay.changes import changes, plain
from server.replay.inspecting import actor_name
from server.replay.reel import Reel
from server.replay.traces import trace_of
from server.replay.viewing import closing_stage
from server.wording import worded


class Departure(Struct, frozen=True):
    """Where today's rules leave the record: by another event, a `refusal` or a `traceback`."""

    version: int
    at: Millis
    by: str
    action: str
    recorded: dict[str, Any] | None
    decided: dict[str, Any] | None
    changes: list[FieldChange]
    refusal: str | None
    traceback: list[str] | None


class Recheck(Struct, frozen=True):
    """`actions` and `events` count what came out the same. With no hash given, no seed fits."""

    actions: int
    events: int
    difference: Departure | None
    seed_hash: str
    seed_fits: bool | None

    @property
    def is_sound(self) -> bool:
        return self.difference is None and self.seed_fits is not False


async def recheck(
    reel: Reel,
    up_to: int,
    published: list[str],
    language: Language = "en",
    on_progress: Callable[[int], None] = lambda events: None,
) -> Recheck:
    """An action that is cut off, or that `up_to` lies inside, is left out."""
    redecider = Redecider(reel.game)
    actions = events = 0
    difference = None
    recorded: list[Event] = []

    async for row in reel.rows(0, up_to):
        if row.span:
            first, recorded = row, []
        recorded.append(entry_of(reel.id, reel.game, row).event)

        if len(recorded) == first.span:
            command = Command(first.actor, first.action or "", first.at, recorded)
            if difference := redecider.check(command):
                break
            actions, events = actions + 1, row.version
            on_progress(len(recorded))

    actual = seed_hash(reel.latest.created.seed)
    seed_fits = all(each == actual for each in published) if published else None
    departure = _departure(reel, difference, language) if difference else None
    return Recheck(actions, events, departure, actual, seed_fits)


def _departure(reel: Reel, difference: Difference, language: Language) -> Departure:
    version, command, _, _, error = difference
    recorded, decided = plain(difference.recorded), plain(difference.decided)
    is_same_kind = type(difference.recorded) is type(difference.decided)

    return Departure(
        version=version,
        at=command.at,
        by=actor_name(reel, command.actor, closing_stage(reel, Audience(None, language))),
        action=command.action,
        recorded=recorded,
        decided=decided,
        changes=list(changes(recorded, decided)) if is_same_kind else [],
        refusal=worded(error, language) if isinstance(error, Refusal) else None,
        traceback=trace_of(error) if error and not isinstance(error, Refusal) else None,
    )
