"""A tile map's solid ground: what can be walked over and seen across."""

from collections.abc import Iterator, Sequence

from domain.scene.worlds import TILE
from domain.worlds.entities import Body
from domain.worlds.geometry import Cell, Point, cell_of

# No single step may carry a body through a wall.
LONGEST_STEP = TILE // 4


class Grid:
    """A look at rows of tile characters, which costs nothing to make. The outside is solid."""

    __slots__ = ("height", "rows", "solid", "width")

    def __init__(self, rows: Sequence[str], solid: str) -> None:
        self.rows = rows
        self.solid = solid
        self.width, self.height = len(rows[0]), len(rows)

    def holds(self, x: int, y: int) -> bool:
        return 0 <= x < self.width and 0 <= y < self.height

    def is_open(self, x: int, y: int) -> bool:
        return 0 <= x < self.width and 0 <= y < self.height and self.rows[y][x] not in self.solid

    def fits(self, x: int, y: int, radius: int) -> bool:
        """Bodies are squares, and at most a tile wide."""
        left, right = (x - radius) // TILE, (x + radius) // TILE
        top, bottom = (y - radius) // TILE, (y + radius) // TILE
        if left < 0 or top < 0 or right >= self.width or bottom >= self.height:
            return False

        upper, lower, solid = self.rows[top], self.rows[bottom], self.solid
        return not (
            upper[left] in solid
            or upper[right] in solid
            or lower[left] in solid
            or lower[right] in solid
        )

    def slide(self, body: Body, shift: Point, radius: int) -> bool:
        """Moves across and then down, each if there is room. Tells whether it moved at all."""
        across, down = shift
        if abs(across) > LONGEST_STEP or abs(down) > LONGEST_STEP:
            half = across // 2, down // 2
            has_begun = self.slide(body, half, radius)
            return self.slide(body, (across - half[0], down - half[1]), radius) or has_begun

        has_moved = False
        if across and self.fits(body.x + across, body.y, radius):
            body.x, has_moved = body.x + across, True
        if down and self.fits(body.x, body.y + down, radius):
            body.y, has_moved = body.y + down, True
        return has_moved

    def sees(self, start: Point, end: Point) -> bool:
        """Whether no solid tile lies between. The two ends may be solid themselves."""
        ends = cell_of(*start), cell_of(*end)
        return all(cell in ends or self.is_open(*cell) for cell in cells_on_line(start, end))

    def is_clear(self, start: Point, end: Point, radius: int) -> bool:
        """Whether a body can go straight from the one to the other."""
        corners = [(across, down) for across in (-radius, radius) for down in (-radius, radius)]
        for across, down in corners:
            line = cells_on_line(
                (start[0] + across, start[1] + down), (end[0] + across, end[1] + down)
            )
            if not all(self.is_open(*cell) for cell in line):
                return False
        return True


def cells_on_line(start: Point, end: Point) -> Iterator[Cell]:
    """Every tile that a line crosses. Through a corner it touches the tiles on both sides."""
    (x, y), last = cell_of(*start), cell_of(*end)
    run, rise = abs(end[0] - start[0]), abs(end[1] - start[1])
    step_x, step_y = (1 if end[0] > start[0] else -1), (1 if end[1] > start[1] else -1)

    # How far each way the line has to go to its next edge.
    to_side = TILE - start[0] % TILE if step_x > 0 else start[0] % TILE
    to_floor = TILE - start[1] % TILE if step_y > 0 else start[1] % TILE

    yield x, y
    while (x, y) != last:
        lead = to_side * rise - to_floor * run
        goes_across = y == last[1] or (x != last[0] and lead <= 0)
        goes_down = x == last[0] or (y != last[1] and lead >= 0)
        if goes_across and goes_down:
            yield from ((x + step_x, y), (x, y + step_y))

        if goes_across:
            x, to_side = x + step_x, to_side + TILE
        if goes_down:
            y, to_floor = y + step_y, to_floor + TILE
        yield x, y


def paint(rows: list[str], cell: Cell, tile: str) -> None:
    x, y = cell
    rows[y] = rows[y][:x] + tile + rows[y][x + 1 :]
