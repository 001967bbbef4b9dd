"""Everything about one event, secrets included."""

from collections.abc import Iterator
from typing import get_args

import msgspec

from domain.game import AnyGame
from domain.match.events import MatchEvent
from domain.match.presenting import Audience, Moment
from domain.match.redeciding import seat_of_actor
from domain.messages import Language, speaker
from domain.scene.plain import plain_text
from domain.stage import Stage
from domain.units import PlayerId, all_seats
from domain.wire.replay import Inspection, Link, SeatView
from server.matches.history import History
from server.replay.changes import match_changes, plain, plain_match, portable
from server.replay.reel import Reel
from server.replay.references import current_errand, named_by
from server.replay.traces import trace_of
from server.replay.viewing import closing_stage

CATALOGUE = "server.replay"


async def inspection_of(reel: Reel, version: int, language: Language) -> Inspection:
    history = await reel.wound_to(version - 1)
    before = history.match if history.version else None
    [row] = [row async for row in reel.rows(version - 1, version)]
    history.read(row)

    action = await reel.action_at(version)
    return Inspection(
        version=version,
        at=row.at,
        by=actor_name(reel, row.actor, closing_stage(reel, Audience(None, language))),
        action=action.action or "",
        event=portable(msgspec.json.decode(row.event)),
        state=plain_match(history.match),
        changes=match_changes(before, history.match),
        views=list(_views(reel.moment(history), language)),
        links=await _links(reel, history, action.version, language),
        types=event_types(reel.game),
    )


def actor_name(reel: Reel, actor: str | None, stage: Stage) -> str:
    if actor is None:
        return speaker(stage.say.language, CATALOGUE)("by-server")

    seat = seat_of_actor(reel.latest, actor)
    if seat is not None and actor.startswith("bot:"):
        return speaker(stage.say.language, CATALOGUE)("by-bot", name=stage.name(seat))
    return reel.names.get(PlayerId(actor), actor)


def event_types(game: AnyGame) -> list[str]:
    """The game's own, and then those of the match around it."""
    own = get_args(game.event_type) or [game.event_type]
    return [kind.__struct_config__.tag for kind in (*own, *get_args(MatchEvent))]


def _views(moment: Moment, language: Language) -> Iterator[SeatView]:
    """A view that raises is shown as its traceback: it may be the very fault that is sought."""
    for seat in (*all_seats(len(moment.match.occupants)), None):
        name = speaker(language, CATALOGUE)("spectator")
        try:
            if seat is not None:
                name = moment.stage(Audience(None, language)).name(seat)
            update = moment.update(Audience(seat, language), [])
            assert update.scene is not None
            yield SeatView(seat, name, plain(update.view), update.legal, plain_text(update.scene))
        except Exception as error:
            yield SeatView(seat, name, None, [], "\n".join(trace_of(error)))


async def _links(reel: Reel, history: History, began: int, language: Language) -> list[Link]:
    action = await reel.entries(began - 1, await reel.end_of_action(history.version))
    references = [
        *named_by(entry.event for entry in action),
        *current_errand(reel.game, history.match),
    ]

    say = speaker(language, CATALOGUE)
    return [Link(match, say(f"link-{kind}")) for match, kind in dict.fromkeys(references)]
