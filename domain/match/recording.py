"""Between matches and other programs' records."""

from collections.abc import Iterator, Sequence
from datetime import UTC, datetime

import msgspec

from domain.game import AnyGame
from domain.match import commands
from domain.match.change import Change, finish
from domain.match.events import Left
from domain.match.forking import standing_events
from domain.match.presenting import Audience, Entry, Moment
from domain.match.seating import Plan
from domain.match.state import AnyMatch, Occupant
from domain.records import Played, Record
from domain.refusal import Refusal, invalid
from domain.result import Result
from domain.text import quoted
from domain.units import Millis, PlayerId, Seat


def record_player(seat: int) -> PlayerId:
    """A record's players have no account here, so their ids only tell the seats apart."""
    return PlayerId(f"record-{seat}")


def play_record(
    game: AnyGame, record: Record, now: Millis
) -> Iterator[tuple[Seat | None, str, Change]]:
    """Plays a record through the rules, yielding who did what and the change that it made."""
    plan = Plan(
        occupants=[Occupant(record_player(seat)) for seat in range(len(record.names))],
        options=record.options,
        seed="",
        setup=record.setup,
        from_record=True,
    )
    change = commands.start(game, commands.create(game, plan), now)
    yield None, "create", change

    for number, (seat, action) in enumerate(record.moves, start=1):
        with commands.explained_by(game):
            try:
                change = commands.act(game, change.match, seat, action, now)
            except Refusal as refusal:
                move = quoted(action)
                cause = refusal.message
                raise invalid("record-bad-move", number=number, move=move, cause=cause) from None
        yield seat, action, change

    result = _final_result(game, change.match, record)
    if result and not change.match.result:
        yield None, "finish", finish(game, Change(change.match), result)


def write_record(moment: Moment, entries: Sequence[Entry]) -> str:
    game, match = moment.game, moment.match
    assert game.record_format is not None

    began = datetime.fromtimestamp(entries[0].at / 1000, UTC)
    played = Played(
        names=tuple(seat.name for seat in moment.stage(Audience(None)).seats),
        day=None if match.created.from_record else began.date(),
        options=msgspec.convert(match.created.options, game.options_type),
        events=[event for event in standing_events(entries) if not isinstance(event, Left)],
        result=None if match.was_closed else match.result,
    )
    return game.record_format.write(played)


def _final_result(game: AnyGame, match: AnyMatch, record: Record) -> Result | None:
    """The file's result, with the rules' better reason where the two agree."""
    by_rules = game.result(match.state)
    if record.result is None or (by_rules and by_rules.outcomes == record.result.outcomes):
        return by_rules
    return record.result
