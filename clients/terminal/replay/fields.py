"""An inspection as lines to choose from, and its seats' views side by side."""

import json
from collections.abc import Iterator
from typing import Any, NamedTuple

from msgspec import UNSET
from rich.console import Group
from rich.table import Table
from rich.text import Text

from clients.terminal.drawing.canvas import evenly
from clients.terminal.drawing.look import ACCENT, CHAT, DANGER, GOOD, QUIET
from clients.terminal.screens.base import plain, plain_lines
from domain.messages import Speaker
from domain.wire.replay import Inspection, SeatView

NARROWEST_VIEW = 24
MOST_LEGAL = 12


class Line(NamedTuple):
    """Choosing it searches for a `field` or an event's `type`, or opens a `match`."""

    text: Text
    kind: str = ""
    target: str = ""


def event_lines(found: Inspection, say: Speaker) -> Iterator[Line]:
    yield Line(_heading(say("inspect-event")))
    yield Line(plain(_json(found.event)), "type", str(found.event.get("type", "")))

    yield Line(_heading(say("inspect-changes")))
    if not found.changes:
        yield Line(plain(say("inspect-unchanged"), QUIET))
    for change in found.changes:
        before, after = plain(_json(change.before), DANGER), plain(_json(change.after), GOOD)
        text = Text.assemble(plain(change.path, CHAT), "  ", before, " → ", after)
        yield Line(text, "field", change.path)

    if found.links:
        yield Line(_heading(say("inspect-links")))
    for link in found.links:
        yield Line(plain(f"{link.label} · {link.match}"), "match", link.match)


def state_lines(found: Inspection, width: int) -> Iterator[Line]:
    """A flat list, or a value that fits its line, stays whole. A dot marks what has changed."""
    changed = [f"{change.path}." for change in found.changes]

    def lines(name: str, value: Any, path: str, depth: int) -> Iterator[Line]:
        here = f"{path}."
        is_changed = any(each.startswith(here) or here.startswith(each) for each in changed)
        label = plain(f"{'●' if is_changed else ' '} {'  ' * depth}{name}  ", CHAT)
        text = plain(_json(value), f"bold {ACCENT}" if is_changed else "")

        if not _has_parts(value) or label.cell_len + text.cell_len <= width:
            yield Line(Text.assemble(label, text), "field", path)
            return

        yield Line(label, "field", path)
        for key, child in value.items() if isinstance(value, dict) else enumerate(value):
            yield from lines(str(key), child, f"{here}{key}", depth + 1)

    # The game's own state matters more than the match around it.
    for name in sorted(found.state, key=lambda name: name != "state"):
        yield from lines(name, found.state[name], name, 0)


def side_by_side(views: list[SeatView], say: Speaker, width: int, *, raw: bool) -> Group:
    """As many in a row as fit. Sentences may wrap, but not a board's many lines of one length."""
    lengths = [len(line) for line in views[0].text.splitlines() if line]
    board = max((length for length in lengths if lengths.count(length) > 2), default=0)
    narrowest = max(NARROWEST_VIEW, 0 if raw else board + 2)

    tables = []
    for row in evenly(tuple(views), max(width // narrowest, 1)):
        table = Table(expand=True, box=None, padding=(0, 2, 1, 0), header_style=f"bold {ACCENT}")
        for view in row:
            table.add_column(plain(view.name), ratio=1, overflow="fold")
        table.add_row(*(plain(_json(view.view)) if raw else plain_lines(view.text) for view in row))
        table.add_row(*(_legal(view, say, whole=raw) for view in row))
        tables.append(table)
    return Group(*tables)


def _has_parts(value: Any) -> bool:
    if isinstance(value, list):
        return any(isinstance(item, dict | list) for item in value)
    return isinstance(value, dict)


def _legal(view: SeatView, say: Speaker, *, whole: bool) -> Text:
    shown = (
        view.legal if whole or len(view.legal) <= MOST_LEGAL else [*view.legal[:MOST_LEGAL], "…"]
    )
    return plain(f"{say('inspect-legal')}: {', '.join(shown) or '—'}", QUIET)


def _heading(text: str) -> Text:
    return plain(text.upper(), f"bold {ACCENT}")


def _json(value: Any) -> str:
    return "∅" if value is UNSET else json.dumps(value, ensure_ascii=False)
