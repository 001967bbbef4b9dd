"""Events, changes and verdicts as lines for a terminal."""

from collections.abc import AsyncIterable, Iterator
from itertools import takewhile
from typing import Any

import click
import msgspec
from msgspec import UNSET

from domain.match.codec import encode
from domain.text import printable
from domain.wire.replay import FieldChange
from server.cli.notices import utc
from server.replay.rechecking import Departure, Recheck
from server.replay.reproducing import Outcome
from server.replay.timeline import Step
from server.replay.traces import trace_of

LONG_RUN = 6
NAME_WIDTH = 14
ACTION_WIDTH = 14
INDENT = " " * 7

json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON, an object a line.")
seat_option = click.option(
    "--seat", type=click.IntRange(min=0), help="Whose view; else a spectator's."
)
diff_option = click.option("--diff", is_flag=True, help="Show what each event changed.")


def echo_json(value: object) -> None:
    click.echo(msgspec.json.encode(value))


def echo_lines(*lines: str, err: bool = False) -> None:
    click.echo("\n".join(printable(line).rstrip() for line in lines), err=err)


class StepPrinter:
    """A line for each event, under a line for each day."""

    def __init__(self, *, as_json: bool, with_events: bool) -> None:
        self._with_events = with_events
        self._as_json = as_json
        self._day = ""

    async def echo(self, steps: AsyncIterable[Step]) -> None:
        async for step in steps:
            if self._as_json:
                echo_json(step)
            else:
                echo_lines(*self._lines(step))

    def _lines(self, step: Step) -> Iterator[str]:
        day, _, time = utc(step.at).partition(" ")
        if day != self._day:
            self._day = day
            yield f"{INDENT}{day} UTC"

        is_alone = step.changes is not None
        time, by = (time, step.by) if step.action is not None or is_alone else ("", "")
        cause = f"{time:8}  {by:{NAME_WIDTH}} {step.action or '':{ACTION_WIDTH}}"
        yield f"{step.version:>5}  {cause} {step.text or step.event.get('type')}"

        if self._with_events:
            yield INDENT + encode(step.event)
        for change in step.changes or ():
            yield INDENT + _change_line(change)


def recheck_lines(found: Recheck) -> Iterator[str]:
    counts = f"{found.actions} actions, {found.events} events"
    if found.difference is None:
        yield f"Today's rules give the same events: {counts}."
    else:
        yield from _departure_lines(found.difference)
        yield f"The same before it: {counts}."

    if found.seed_fits is None:
        yield f"The seed's hash is {found.seed_hash}. Check it with --seed-hash."
    elif found.seed_fits:
        yield f"The seed fits the published hash, {found.seed_hash}."
    else:
        yield f"The seed does not fit the published hash: its own is {found.seed_hash}."


def outcome_lines(outcome: Outcome, recorded: list[str]) -> Iterator[str]:
    if outcome.error is None:
        yield "Done again with today's code, it raises nothing. It had raised:"
        yield from recorded
        return

    yield "Done again with today's code, it raises:"
    yield from trace_of(outcome.error)
    if outcome.avoided_at:
        yield f"But today's rules never get there: they differ from event {outcome.avoided_at} on."


def _departure_lines(departure: Departure) -> Iterator[str]:
    cause = f"{departure.action!r} by {departure.by}, {utc(departure.at)} UTC"
    yield f"First difference at event {departure.version}, in {cause}"
    yield f"  recorded  {_event_text(departure.recorded)}"

    if departure.refusal:
        yield f"  today     refused: {departure.refusal}"
    elif departure.traceback:
        yield "  today     raises:"
        yield from departure.traceback
    else:
        yield f"  today     {_event_text(departure.decided)}"
        yield from (f"  {_change_line(change)}" for change in departure.changes)


def _event_text(event: dict[str, Any] | None) -> str:
    return "no further event" if event is None else encode(event)


def _change_line(change: FieldChange) -> str:
    if change.before is UNSET:
        return f"+ {change.path}: {encode(change.after)}"
    if change.after is UNSET:
        return f"- {change.path}: {encode(change.before)}"

    before, after = encode(change.before), encode(change.after)
    if isinstance(change.before, list) and isinstance(change.after, list):
        before, after = _shortened(change.before, change.after)
    return f"~ {change.path}: {before} → {after}"


def _shortened(before: list[Any], after: list[Any]) -> list[str]:
    """Two lists, without a long start or end that they share."""
    start = _long_run(before, after)
    end = _long_run(before[start:][::-1], after[start:][::-1])

    shown = []
    for items in (before, after):
        middle = map(encode, items[start : len(items) - end])
        shown.append(",".join([*["…"] * bool(start), *middle, *["…"] * bool(end)]))
    return [f"[{text}]" for text in shown]


def _long_run(first: list[Any], second: list[Any]) -> int:
    pairs = zip(first, second, strict=False)
    shared = len(list(takewhile(lambda pair: pair[0] == pair[1], pairs)))
    return shared if shared >= LONG_RUN else 0
