"""A moment of a replay as one canvas: the real table, over a timeline and its controls."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from clients.terminal.bout import CONTROLS
from clients.terminal.drawing.canvas import Canvas, Spot, beside, clipped, line
from clients.terminal.drawing.look import ACCENT, PANEL, QUIET, TEXT, Look
from clients.terminal.drawing.tabs import TURN
from clients.terminal.table.bars import title_bar
from clients.terminal.table.layout import Window, draw_body, seat_look
from clients.terminal.table.model import TableModel
from clients.terminal.wording import local_time
from domain.scene.notation import dotted
from domain.wire.replay import Frame

TIMELINE = "timeline"


@dataclass(frozen=True)
class Playback:
    frame: Frame
    model: TableModel
    is_playing: bool
    speed: float


class Span(NamedTuple):
    first: int
    here: int
    last: int


def span_of(frame: Frame) -> Span:
    """In versions, or for a world in ticks."""
    if frame.tick is None:
        return Span(frame.first, frame.update.version, frame.last)
    return Span(0, frame.tick, frame.last_tick or 0)


def draw_replay(playback: Playback, window: Window) -> Canvas:
    """The id of a spot on the last line is the screen's action for it."""
    model, say = playback.model, playback.model.say
    look = replace(seat_look(model, window), more=say("keys-replay-more"))
    update = model.update
    viewer = say("replay-spectator") if update.seat is None else update.seats[update.seat].name
    title = title_bar(
        model.game.title,
        dotted(say("replay"), local_time(playback.frame.at, "%Y-%m-%d %H:%M:%S")),
        f"{say('replay-seat')}: {viewer}",
        look,
    )

    canvas = Canvas(window.width, window.height)
    canvas.paste(draw_body(model, window, look, window.height - 3), 0, 1)
    canvas.spots = [spot for spot in canvas.spots if _is_local(spot.id)]
    canvas.paste(title, 0, 0)
    canvas.write(1, window.height - 2, clipped(_prompt(model), window.width - 2), look.ink())
    canvas.paste(_controls(playback, look), 1, window.height - 1)
    return canvas


def _is_local(id: str) -> bool:
    return id in CONTROLS or id.startswith(TURN)


def _prompt(model: TableModel) -> str:
    return model.say("keys-replay-fight") if model.reading.shown_bout else model.scene.prompt


def position_at(frame: Frame, timeline: Spot, x: int) -> int:
    first, _, last = span_of(frame)
    share = (x - timeline.x) / max(timeline.width - 1, 1)
    return first + round(share * (last - first))


def _controls(playback: Playback, look: Look) -> Canvas:
    frame, say = playback.frame, playback.model.say
    labels = {
        "first": "|◀",
        "step(-1)": "◀",
        "play": say("replay-pause" if playback.is_playing else "replay-start"),
        "step(1)": "▶",
        "last": "▶|",
        "next_speed": f"×{playback.speed:g}",
    }
    labels["play"] = labels["play"].center(max(len(say("replay-pause")), len(say("replay-start"))))
    labels["next_speed"] = labels["next_speed"].ljust(4)

    ink = look.ink(TEXT, PANEL, bold=True)
    buttons = beside([_spot(line(f" {text} ", ink), id) for id, text in labels.items()], gap=1)

    _, here, last = span_of(frame)
    position = say("replay-position", version=here, last=last)
    longest = say("replay-position", version=last, last=last)
    counter = _spot(line(position.rjust(len(longest)), look.ink(TEXT)), "go_to")
    room = look.width - buttons.width - counter.width - 4
    return beside([buttons, _spot(_timeline(frame, room, look), TIMELINE), counter], gap=1)


def _timeline(frame: Frame, width: int, look: Look) -> Canvas:
    first, here, last = span_of(frame)
    share = max(here - first, 0) / max(last - first, 1)
    played = round(share * (width - 1))
    canvas = line("─" * width, look.ink(QUIET))
    canvas.write(0, 0, "━" * played + "●", look.ink(ACCENT, bold=True))
    return canvas


def _spot(canvas: Canvas, id: str) -> Canvas:
    canvas.spots.append(Spot(id, 0, 0, canvas.width, 1))
    return canvas
