"""Boards, maps, fields and worlds as plain text."""

from string import ascii_lowercase

from domain.scene.boards import Board, Cell, Piece, Point, Points
from domain.scene.fields import Field
from domain.scene.maps import Map
from domain.scene.notation import aligned, cell_sign, labelled, piece_sign, spaced
from domain.scene.worlds import TILE, Viewport


def board_lines(board: Board) -> list[str]:
    row_labels = board.row_labels or [""] * len(board.rows)
    grid = [[label, *map(_cell, row)] for label, row in zip(row_labels, board.rows, strict=True)]
    if board.column_labels:
        grid.append(["", *board.column_labels])
    return aligned(grid, gap=" ")


def field_lines(field: Field) -> list[str]:
    """Columns have letters and rows numbers, from the top left."""
    present = [fighter for fighter in field.fighters if fighter.health]
    signs = {(fighter.x, fighter.y): fighter.sign for fighter in present}
    grid = [["", *ascii_lowercase[: field.width]]]
    for y in range(field.height):
        grid.append([str(y + 1), *(signs.get((x, y), ".") for x in range(field.width))])

    roster = []
    for each in present:
        square = f"{ascii_lowercase[each.x]}{each.y + 1}"
        roster.append((each.sign, square, each.label, f"{each.health}/{each.most}", each.detail))

    ending = [field.fight.ending] if field.fight else []
    return [*aligned(grid, gap=" "), *aligned(roster), *ending]


def viewport_lines(viewport: Viewport) -> list[str]:
    """The tiles under their columns' last digits, a legend, and each sprite with its tile."""
    picture, atlas = viewport.picture, viewport.atlas
    grid = [[atlas.tiles[tile].glyph[0] for tile in row] for row in picture.ground]
    things = []

    for sprite in sorted(picture.sprites, key=lambda sprite: sprite.id == picture.camera.hero):
        look, x, y = atlas.sprites[sprite.look], sprite.x // TILE, sprite.y // TILE
        grid[y - picture.top][x - picture.left] = look.glyph[0]
        state = spaced([f"{sprite.health}%" if sprite.health else "", sprite.pose, sprite.mark])
        number = str(sprite.id) if look.target else ""
        things.append((look.glyph[0], number, look.name, f"{x} {y}", state))

    ruler = "".join(str((picture.left + x) % 10) for x in range(len(grid[0])))
    rows = [(str(y), "".join(row)) for y, row in enumerate(grid, start=picture.top)]
    legend = dict.fromkeys(f"{look.glyph[0]} {look.name}" for look in atlas.tiles.values())
    return [*aligned([("", ruler), *rows], gap=" "), ", ".join(legend), *aligned(things[::-1])]


def _cell(cell: Cell | None) -> str:
    if cell is None:
        return ""
    if cell.piece and cell.piece.faded:
        return f"({piece_sign(Piece(cell.piece.kind, cell.piece.side))})"
    if cell.piece and cell.piece.count > 1:
        return f"{cell_sign(cell)}{cell.piece.count}"
    if cell.emblem == "star" and not cell.piece and not cell.owner:
        return "."
    return cell.caption + cell_sign(cell) or ("#" if cell.ground == "covered" else ".")


def points_lines(points: Points) -> list[str]:
    grid = [
        [point.label for point in points.top],
        [_stack(point) for point in points.top],
        [_stack(point) for point in points.bottom],
        [point.label for point in points.bottom],
    ]
    aside = [point for point in (*points.bar, *points.off) if point.count]
    return aligned(grid, gap=" ") + [labelled(point.label, _stack(point)) for point in aside]


def _stack(point: Point) -> str:
    if not point.count:
        return "."
    return f"{piece_sign(Piece('disc', point.side))}{point.count}"


def map_lines(chart: Map) -> list[str]:
    """Each place with those that it is linked to, and then the route and the badges' legend."""
    labels = {place.id: place.label for place in chart.places}
    linked: dict[str, list[str]] = {place.id: [] for place in chart.places}
    for start, end in chart.links:
        linked[start].append(labels[end])
        linked[end].append(labels[start])

    lines = []
    for place in chart.places:
        ways = ", ".join(linked[place.id])
        sign = "@" if place.id == chart.here else place.badge or "-"
        lines.append(spaced([sign, place.caption, ways and f"↔ {ways}"]))

    route = " → ".join(labels[place] for place in chart.route)
    legend = ", ".join(f"{key.badge} {key.label}" for key in chart.legend if key.badge)
    return [*lines, *filter(None, [route, legend])]
