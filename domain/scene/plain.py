"""A scene as plain text, for agents, logs and the command line."""

from collections.abc import Iterable, Mapping
from typing import TypeAlias, assert_never

from domain.scene.boards import Board, Dice, Points
from domain.scene.fields import Field
from domain.scene.maps import Map
from domain.scene.moves import Move
from domain.scene.notation import (
    aligned,
    card_text,
    clock_text,
    dotted,
    labelled,
    piece_sign,
    short_number,
    spaced,
)
from domain.scene.parts import (
    CardFace,
    Cards,
    Column,
    Counter,
    Menu,
    MenuItem,
    Meter,
    Part,
    Places,
    Plate,
    Row,
    Table,
    Tabs,
    Text,
    Timer,
)
from domain.scene.plain_places import (
    board_lines,
    field_lines,
    map_lines,
    points_lines,
    viewport_lines,
)
from domain.scene.scene import Scene
from domain.scene.worlds import Viewport

# What picking an id alone does.
Actions: TypeAlias = Mapping[str, list[str]]


def plain_text(scene: Scene) -> str:
    actions: dict[str, list[str]] = {}
    for move in scene.moves:
        if len(move.path) == 1:
            actions.setdefault(move.path[0], []).append(_written(move))

    buttons = [f"{move.label} → {_written(move)}" for move in scene.moves if _says_more(move)]
    sections = [
        _lines(Column(scene.side), {}),
        _lines(scene.table, actions),
        buttons,
        [scene.prompt],
    ]
    return "\n\n".join("\n".join(lines) for lines in sections if lines)


def _written(move: Move) -> str:
    if move.amount:
        return f"{move.action} {move.amount.low}..{move.amount.high}"
    return f"{move.action} …" if move.asks else move.action


def _says_more(move: Move) -> bool:
    return not move.path and move.label.lower() not in ("", move.action.lower())


def _lines(part: Part, actions: Actions) -> list[str]:
    match part:
        case Row() | Column():
            return [line for child in part.parts for line in _lines(child, actions)]
        case Tabs(tabs=tabs):
            return [line for tab in tabs for line in (f"[{tab.label}]", *_lines(tab.part, actions))]
        case Table():
            return aligned([part.header, *part.rows])
        case Menu(items):
            return [_menu_line(item, actions.get(item.id, [])) for item in items]
        case Board() | Points() | Map() | Field() | Viewport():
            return _place_lines(part)
        case _:
            return [_line(part)]


def _place_lines(part: Places) -> list[str]:
    match part:
        case Board():
            return board_lines(part)
        case Points():
            return points_lines(part)
        case Map():
            return map_lines(part)
        case Field():
            return field_lines(part)
        case Viewport():
            return viewport_lines(part)


def _menu_line(item: MenuItem, actions: list[str]) -> str:
    progress = "" if item.progress is None else f"{item.progress:.0%}"
    facts = dotted(item.label, item.note, item.figure, item.badge, progress, item.detail)
    return spaced([facts, "→" if actions else "", " | ".join(actions)])


def _line(part: Cards | Dice | Plate | Text | Timer | Meter | Counter) -> str:
    match part:
        case Cards():
            count = "" if part.count is None else f"({part.count})"
            faces = _faces(part.cards) or "—"
            if part.layout == "pair":
                faces = f"[{faces.replace(' ', ' < ')}]"
            label = part.label or ("hand" if part.layout == "hand" else "")
            return labelled(label, spaced([faces, count]))
        case Dice():
            values = [f"({die.value})" if die.used else f"[{die.value}]" for die in part.dice]
            return labelled(part.label, spaced(values))
        case Plate():
            return _plate(part)
        case Text():
            return part.text
        case Timer():
            return labelled(part.label, clock_text(part.millis))
        case Meter():
            return labelled(part.label, part.figure or f"{round(part.value, 1):g}/{part.most}")
        case Counter():
            return labelled(
                part.label, spaced([short_number(part.value, part.suffixes), part.note])
            )
        case _:
            assert_never(part)


def _plate(plate: Plate) -> str:
    heading = [
        piece_sign(plate.piece) if plate.piece else "",
        plate.name,
        f"({plate.role})" if plate.role else "",
        f"[{plate.badge}]" if plate.badge else "",
    ]
    clock = clock_text(plate.clock.millis) if plate.clock else ""
    facts = dotted(spaced(heading), clock, *plate.notes, _faces(plate.cards))
    return ("> " if plate.active else "  ") + facts


def _faces(cards: Iterable[CardFace]) -> str:
    return spaced(card_text(card.face) if card.face else "##" for card in cards)
