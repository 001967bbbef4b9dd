"""A match's events one by one, for the operator: who did what, and what it changed."""

from collections.abc import AsyncIterator, Sequence
from typing import Any

import msgspec
from msgspec import UNSET, Struct

from domain.match.presenting import Audience
from domain.match.state import AnyMatch
from domain.stage import Stage
from domain.units import Millis
from domain.wire.replay import FieldChange
from server.matches.rows import entry_of
from server.replay.changes import changes, match_changes, plain, value_at
from server.replay.inspecting import actor_name
from server.replay.reel import Reel
from server.replay.viewing import closing_stage, told
from server.store.shapes import Row


class Step(Struct, frozen=True, omit_defaults=True):
    """Only the first event of an action has its `action`. `text` is the game's line for it."""

    version: int
    at: Millis
    actor: str | None
    by: str
    event: dict[str, Any]
    action: str | None = None
    text: str | None = None
    changes: list[FieldChange] | None = None


async def steps(reel: Reel, audience: Audience, after: int, up_to: int) -> AsyncIterator[Step]:
    stage = closing_stage(reel, audience)
    async for row in reel.rows(after, up_to):
        yield _step(reel, row, stage)


async def steps_with_changes(
    reel: Reel, audience: Audience, after: int, up_to: int, path: Sequence[str] = ()
) -> AsyncIterator[Step]:
    """With a path, only the events that change that field."""
    stage = closing_stage(reel, audience)
    history = await reel.wound_to(after)

    async for row in reel.rows(after, up_to):
        before = history.match if history.version else None
        history.read(row)
        if not path:
            yield _step(reel, row, stage, match_changes(before, history.match))
        elif found := _field_changes(before, history.match, path):
            yield _step(reel, row, stage, found)


def _field_changes(
    before: AnyMatch | None, after: AnyMatch, path: Sequence[str]
) -> list[FieldChange]:
    old, new = value_at(before, path), value_at(after, path)
    if old == new:
        return []

    old, new = (value if value is UNSET else plain(value) for value in (old, new))
    return list(changes(old, new, tuple(path)))


def _step(reel: Reel, row: Row, stage: Stage, changed: list[FieldChange] | None = None) -> Step:
    event = entry_of(reel.id, reel.game, row).event
    try:
        text = told(reel.game, event, stage)
    except Exception as error:
        text = f"[it cannot be put into words: {error!r}]"

    by = actor_name(reel, row.actor, stage)
    fields = msgspec.json.decode(row.event)
    return Step(row.version, row.at, row.actor, by, fields, row.action, text, changed)
