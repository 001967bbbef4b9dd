"""A past moment as one seat is shown it."""

from domain.game import AnyGame, Event
from domain.match.presenting import Audience, Moment, narrate, reveal
from domain.randomness import seed_hash
from domain.scene import Scene, Text
from domain.stage import Stage
from domain.units import Millis
from domain.wire import LogLine, Update
from server.matches.history import History
from server.matches.rows import entry_of
from server.replay.reel import Reel
from server.replay.traces import trace_of

# Putting an event into words takes far longer than folding it.
NARRATED_AT_ONCE = 50


def update_of(reel: Reel, history: History, audience: Audience) -> Update:
    return reel.moment(history).update(audience, history.last_action, history.entries)


def failure_of(reel: Reel, history: History, audience: Audience, error: Exception) -> Update:
    """An update that runs none of the game's code, with a traceback for its scene."""
    match = history.match
    trace = trace_of(error)
    return Update(
        match=reel.id,
        version=match.version,
        seat=audience.seat,
        events=[],
        view=None,
        legal=[],
        result=match.result,
        game=reel.game.id,
        status=match.status,
        seats=closing_stage(reel, audience).seats,
        seed_hash=seed_hash(match.created.seed),
        scene=Scene(Text("\n".join(trace), "alarm"), prompt=trace[-1]),
        log=[],
    )


async def stepped(reel: Reel, at: int, step: int, first: int) -> int:
    """The end of the next or the previous action, and never back past the start of play."""
    if step > 0:
        return await reel.end_of_action(min(at + 1, reel.last))

    action = await reel.action_at(at)
    return max(action.version - 1, min(first, at))


async def log_lines(reel: Reel, audience: Audience, after: int, up_to: int) -> list[LogLine]:
    stage = closing_stage(reel, audience)
    lines = []
    async for page in reel.pages(after, up_to, NARRATED_AT_ONCE):
        for row in page:
            if text := told(reel.game, entry_of(reel.id, reel.game, row).event, stage):
                lines.append(LogLine(row.version, text))
    return lines


def closing_stage(reel: Reel, audience: Audience) -> Stage:
    """It names everyone who sits at the table in the end, so it suits a line from any time."""
    moment = Moment(reel.id, reel.game, reel.latest, reel.names, Millis(0), at_rest=False)
    return moment.stage(audience)


def told(game: AnyGame, event: Event, stage: Stage) -> str | None:
    seen = reveal(game, event, stage.seat)
    return narrate(game, seen, stage) if seen else None
