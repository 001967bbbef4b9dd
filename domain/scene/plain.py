"""A scene as plain text, for logs and the command line."""

from collections.abc import Iterable, Sequence
from typing import assert_never

from domain.scene.boards import Board, Cell, Dice, Piece, Point, Points
from domain.scene.fields import Field
from domain.scene.maps import Map
from domain.scene.notation import card_text, cell_sign, clock_text, piece_sign, short_number
from domain.scene.parts import (
    CardFace,
    Cards,
    Column,
    Counter,
    Menu,
    Meter,
    Part,
    Plate,
    Row,
    Table,
    Tabs,
    Text,
    Timer,
)
from domain.scene.scene import Scene
from domain.scene.worlds import TILE, Viewport


def plain_text(scene: Scene) -> str:
    sections = [_lines(Column(scene.side)), _lines(scene.table), [scene.prompt]]
    return "\n\n".join("\n".join(lines) for lines in sections if lines)


def _lines(part: Part) -> list[str]:
    if isinstance(part, Row | Column):
        return [line for child in part.parts for line in _lines(child)]

    match part:
        case Tabs(tabs=tabs):
            return [line for tab in tabs for line in (f"[{tab.label}]", *_lines(tab.part))]
        case Viewport():
            return _viewport(part)
        case Field():
            return _field(part)
        case Board():
            return _board(part)
        case Points():
            return _points(part)
        case Table():
            return aligned([part.header, *part.rows])
        case Map(places=places, here=here):
            rows = [
                ("@" if each.id == here else each.badge, each.label, each.detail) for each in places
            ]
            return aligned(rows)
        case Menu(items):
            return aligned([(item.label, item.note, item.figure, item.badge) for item in items])
        case _:
            return [_line(part)]


def _line(part: Cards | Dice | Plate | Text | Timer | Meter | Counter) -> str:
    match part:
        case Cards():
            count = "" if part.count is None else f"({part.count})"
            return _labelled(part.label, _spaced([_faces(part.cards) or "—", count]))
        case Dice():
            values = [f"({die.value})" if die.used else f"[{die.value}]" for die in part.dice]
            return _labelled(part.label, _spaced(values))
        case Plate():
            return _plate(part)
        case Text():
            return part.text
        case Timer():
            return _labelled(part.label, clock_text(part.millis))
        case Meter():
            return _labelled(part.label, f"{part.value:.0f}/{part.most}")
        case Counter():
            return _labelled(
                part.label, _spaced([short_number(part.value, part.suffixes), part.note])
            )
        case _:
            assert_never(part)


def _board(board: Board) -> list[str]:
    row_labels = board.row_labels or [""] * len(board.rows)
    grid = [[label, *map(_cell, row)] for label, row in zip(row_labels, board.rows, strict=True)]
    if board.column_labels:
        grid.append(["", *board.column_labels])
    return aligned(grid, gap=" ")


def _field(field: Field) -> list[str]:
    present = [fighter for fighter in field.fighters if fighter.health]
    signs = {(fighter.x, fighter.y): fighter.sign for fighter in present}
    grid = [[signs.get((x, y), ".") for x in range(field.width)] for y in range(field.height)]

    roster = [
        (each.sign, each.label, f"{each.health}/{each.most}", each.detail) for each in present
    ]
    ending = [field.fight.ending] if field.fight else []
    return [*aligned(grid, gap=" "), *aligned(roster), *ending]


def _viewport(viewport: Viewport) -> list[str]:
    """The tiles under their columns' last digits, a legend, and each sprite with its tile."""
    picture, atlas = viewport.picture, viewport.atlas
    grid = [[atlas.tiles[tile].glyph[0] for tile in row] for row in picture.ground]
    things = []

    for sprite in sorted(picture.sprites, key=lambda sprite: sprite.id == picture.camera.hero):
        look, x, y = atlas.sprites[sprite.look], sprite.x // TILE, sprite.y // TILE
        grid[y - picture.top][x - picture.left] = look.glyph[0]
        state = _spaced([f"{sprite.health}%" if sprite.health else "", sprite.pose, sprite.mark])
        number = str(sprite.id) if look.target else ""
        things.append((look.glyph[0], number, look.name, f"{x} {y}", state))

    ruler = "".join(str((picture.left + x) % 10) for x in range(len(grid[0])))
    rows = [(str(y), "".join(row)) for y, row in enumerate(grid, start=picture.top)]
    legend = dict.fromkeys(f"{look.glyph[0]} {look.name}" for look in atlas.tiles.values())
    return [*aligned([("", ruler), *rows], gap=" "), ", ".join(legend), *aligned(things[::-1])]


def _cell(cell: Cell | None) -> str:
    if cell is None:
        return ""
    if cell.piece and cell.piece.count > 1:
        return f"{cell_sign(cell)}{cell.piece.count}"
    return cell_sign(cell) or cell.caption or ("#" if cell.ground == "covered" else ".")


def _points(points: Points) -> list[str]:
    grid = [
        [point.label for point in points.top],
        [_stack(point) for point in points.top],
        [_stack(point) for point in points.bottom],
        [point.label for point in points.bottom],
    ]
    aside = [point for point in (*points.bar, *points.off) if point.count]
    return aligned(grid, gap=" ") + [_labelled(point.label, _stack(point)) for point in aside]


def _stack(point: Point) -> str:
    if not point.count:
        return "."
    return f"{piece_sign(Piece('disc', point.side))}{point.count}"


def _plate(plate: Plate) -> str:
    heading = [
        piece_sign(plate.piece) if plate.piece else "",
        plate.name,
        f"({plate.role})" if plate.role else "",
        f"[{plate.badge}]" if plate.badge else "",
    ]
    clock = clock_text(plate.clock.millis) if plate.clock else ""
    facts = filter(None, [_spaced(heading), clock, *plate.notes, _faces(plate.cards)])
    return ("> " if plate.active else "  ") + " · ".join(facts)


def _faces(cards: Iterable[CardFace]) -> str:
    return _spaced(card_text(card.face) if card.face else "##" for card in cards)


def _labelled(label: str, text: str) -> str:
    return f"{label}: {text}" if label else text


def _spaced(pieces: Iterable[str]) -> str:
    return " ".join(filter(None, pieces))


def aligned(grid: Sequence[Sequence[str]], gap: str = "  ") -> list[str]:
    widths = [max(map(len, column)) for column in zip(*grid, strict=True)]
    return [gap.join(map(str.ljust, row, widths)).rstrip() for row in grid]
