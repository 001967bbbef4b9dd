"""A field of fighters, each a chip over its health, and what they do to one another."""

from dataclasses import dataclass

from rich.cells import cell_len
from rich.style import Style

from clients.terminal.bout import Bout, Stance, beats_between, stances
from clients.terminal.drawing.canvas import Canvas, Spot, clipped, line
from clients.terminal.drawing.look import (
    ACCENT,
    BLACK,
    CHAT,
    DANGER,
    FADED,
    GOOD,
    QUIET,
    TINTS,
    WHITE,
    Look,
)
from domain.scene import Beat, Field, Fighter
from domain.scene.fields import Arms

GROUNDS = ("#202622", "#272e29")
OPEN_GROUNDS = ("#2c4030", "#324936")
OWN, ALLY, ENEMY = "#2f6fb0", "#3d5872", "#9c3a30"
LOST_HEALTH = "#4b5358"
SPELL = "#c9a0f0"

ARMS: dict[Arms, str] = {
    "none": " ",
    "sword": "†",
    "dagger": "/",
    "shield": "◘",
    "bow": "}",
    "staff": "¡",
    "cross": "+",
    "axe": "¶",
    "horn": "♪",
    "club": "!",
    "fang": "▾",
}

# Columns and rows to a square, by the size of the drawing.
SQUARES = ((5, 2), (6, 2), (7, 3), (8, 3), (9, 4))
NARROWEST_SQUARE = 3
WIDEST_CHIP = 6

# How long a blow, its figure and a spell's name stay in sight, at the usual speed.
FLASH_MILLIS, FIGURE_MILLIS, NAME_MILLIS = 160, 550, 900

FIGURES = {"hit": "-", "shot": "-", "heal": "+", "guard": "◘"}
DEED_COLOURS = {"hit": DANGER, "shot": ACCENT, "heal": GOOD, "guard": CHAT, "stun": SPELL}


@dataclass(frozen=True)
class Grid:
    across: int
    down: int

    def corner(self, x: float, y: float) -> tuple[int, int]:
        """Of the chip that stands on a square."""
        return round(x * self.across), round(y * self.down) + (self.down - 1) // 2

    def spot(self, id: str, x: int, y: int, *, readable: bool) -> Spot:
        return Spot(id, x * self.across, y * self.down, self.across, self.down, readable=readable)


def draw_field(field: Field, look: Look) -> Canvas:
    across, down = SQUARES[look.size]
    if not look.size:
        across = max(min(across, look.width // max(field.width, 1)), NARROWEST_SQUARE)
    grid = Grid(across, down)

    canvas = Canvas(field.width * across, field.height * down)
    _draw_ground(canvas, field, grid, look)
    if field.fight and look.bout:
        _draw_fight(canvas, look.bout, grid, look)
        return canvas

    for fighter, stance in zip(field.fighters, stances(field, -1), strict=True):
        if stance.health:
            emphasis = look.emphasis(fighter.id, first_picks=False)
            ink = look.highlight(TINTS[emphasis]) if emphasis else chip_ink(fighter, look)
            spot = grid.spot(fighter.id, stance.x, stance.y, readable=True)
            if emphasis:
                canvas.fill(spot.x, spot.y, spot.width, spot.height, ink)
            corner = grid.corner(stance.x, stance.y)
            _draw_fighter(canvas, fighter, stance.health, corner, grid, ink, look)
            canvas.spots.append(spot)
    return canvas


def chip_ink(fighter: Fighter, look: Look) -> Style:
    back = ENEMY if fighter.is_enemy else OWN if fighter.is_own else ALLY
    return look.ink(WHITE, back, bold=fighter.is_own or fighter.is_large)


def _draw_ground(canvas: Canvas, field: Field, grid: Grid, look: Look) -> None:
    squares = {(square.x, square.y): square.id for square in field.squares}
    for y in range(field.height):
        for x in range(field.width):
            id = squares.get((x, y), "")
            emphasis = look.emphasis(id, first_picks=False) if id else None
            back = (OPEN_GROUNDS if emphasis else GROUNDS)[(x + y) % 2]
            ink, sign = look.ink(QUIET, back), "" if look.colour else "·"
            if emphasis == "target":
                ink, sign = look.ink(GOOD, back), "∘"
            elif emphasis:
                ink, sign = look.highlight(TINTS[emphasis]), "●"

            canvas.fill(x * grid.across, y * grid.down, grid.across, grid.down, ink)
            canvas.write(*grid.corner(x, y), sign.center(grid.across), ink)
            if id:
                canvas.spots.append(grid.spot(id, x, y, readable=False))


def _draw_fighter(
    canvas: Canvas,
    fighter: Fighter,
    health: int,
    corner: tuple[int, int],
    grid: Grid,
    ink: Style,
    look: Look,
) -> None:
    """Arms point at the other side. Without colour, brackets tell the sides apart."""
    width = min(grid.across - 1, WIDEST_CHIP)
    arms = ARMS[fighter.arms]
    face = arms.replace("}", "{") + fighter.sign if fighter.is_enemy else fighter.sign + arms
    if not look.colour and width > 3:
        face = f"<{face}>" if fighter.is_enemy else f"[{face}]"

    x, y = corner[0] + (grid.across - width) // 2, corner[1]
    canvas.write(x, y, face.center(width), ink)

    share = health / max(fighter.most, 1)
    halves = min(max(int(share * width * 2), 1), 2 * width)
    colour = GOOD if share > 0.5 else ACCENT if share > 0.25 else DANGER
    whole, half = "▀▘" if fighter.is_large else "━╸"
    canvas.write_over(x, y + 1, (whole if look.colour else "┄") * width, look.ink(LOST_HEALTH))
    canvas.write_over(x, y + 1, whole * (halves // 2) + half * (halves % 2), look.ink(colour))


def _draw_fight(canvas: Canvas, bout: Bout, grid: Grid, look: Look) -> None:
    standing = stances(bout.field, bout.tick)
    corners = _corners(bout, standing, grid)
    fighters = list(zip(bout.field.fighters, standing, corners, strict=True))
    flashing = _lately(bout, FLASH_MILLIS)

    for fighter, stance, (x, y) in fighters:
        if stance.has_fallen:
            canvas.write_over(x + grid.across // 2 - 1, y, f"✗{fighter.sign}", look.ink(FADED))
    for beat in flashing:
        if beat.deed in DEED_COLOURS:
            _draw_trail(canvas, corners[beat.who], corners[beat.whom], beat, grid, look)

    struck = {beat.whom: beat.deed for beat in flashing if beat.deed in DEED_COLOURS}
    for number, (fighter, stance, corner) in enumerate(fighters):
        if not stance.health:
            continue

        ink = chip_ink(fighter, look)
        if deed := struck.get(number):
            ink = look.highlight(WHITE if deed in ("hit", "shot") else DEED_COLOURS[deed])
        _draw_fighter(canvas, fighter, stance.health, corner, grid, ink, look)
        if stance.stunned_until > bout.tick:
            canvas.write(*corner, "z", look.highlight(SPELL))

    _draw_figures(canvas, bout, corners, grid, look)
    _draw_names(canvas, bout, corners, grid, look)


def _lately(bout: Bout, millis: int) -> tuple[Beat, ...]:
    """A paused fight shows just what its tick has brought, and an ended one lies still."""
    ticks = max(millis * bout.speed / max(bout.fight.tick_millis, 1), 1) if bout.is_playing else 1
    return () if bout.is_over else beats_between(bout.fight, bout.time - ticks, bout.time)


def _corners(bout: Bout, standing: list[Stance], grid: Grid) -> list[tuple[int, int]]:
    """Whoever moves at the next tick is on the way, and whoever strikes leans in."""
    corners = [grid.corner(stance.x, stance.y) for stance in standing]
    for beat in _lately(bout, FLASH_MILLIS):
        if beat.deed == "hit":
            who, whom = standing[beat.who], standing[beat.whom]
            x, y = grid.corner(who.x, who.y)
            corners[beat.who] = x + (whom.x > who.x) - (whom.x < who.x), y

    share = bout.time - bout.tick
    for beat in beats_between(bout.fight, bout.tick, bout.tick + 1):
        if beat.deed == "move" and share:
            who = standing[beat.who]
            across, down = (beat.x - who.x) * share, (beat.y - who.y) * share
            corners[beat.who] = grid.corner(who.x + across, who.y + down)
    return corners


def _draw_trail(
    canvas: Canvas, start: tuple[int, int], end: tuple[int, int], beat: Beat, grid: Grid, look: Look
) -> None:
    across, down = end[0] - start[0], end[1] - start[1]
    steps = max(abs(across) // 2, abs(down))
    ink = look.ink(DEED_COLOURS[beat.deed], bold=True)
    for step in range(1, steps):
        x = start[0] + grid.across // 2 + round(across * step / steps)
        canvas.write_over(x, start[1] + round(down * step / steps), "•", ink)


def _draw_figures(
    canvas: Canvas, bout: Bout, corners: list[tuple[int, int]], grid: Grid, look: Look
) -> None:
    """Blows that land close together add up to one figure. The latest kind is on top."""
    totals: dict[tuple[int, str], int] = {}
    for beat in _lately(bout, FIGURE_MILLIS):
        if beat.deed in FIGURES and beat.amount:
            key = beat.whom, "hit" if beat.deed == "shot" else beat.deed
            totals[key] = totals.pop(key, 0) + beat.amount

    for (whom, deed), amount in totals.items():
        x, y = corners[whom]
        figure = f"{FIGURES[deed]}{amount}"
        ink = look.ink(DEED_COLOURS[deed], BLACK, bold=True)
        canvas.write(x + (grid.across - len(figure)) // 2, y - 1 if y else y + 2, figure, ink)


def _draw_names(
    canvas: Canvas, bout: Bout, corners: list[tuple[int, int]], grid: Grid, look: Look
) -> None:
    for beat in _lately(bout, NAME_MILLIS):
        if beat.deed == "cast" and beat.amount < len(bout.fight.names):
            name = clipped(bout.fight.names[beat.amount], canvas.width)
            x, y = corners[beat.who]
            left = min(max(x + (grid.across - cell_len(name)) // 2, 0), canvas.width - len(name))
            canvas.paste(line(name, look.highlight(SPELL)), left, y - 1 if y else y + 1)
