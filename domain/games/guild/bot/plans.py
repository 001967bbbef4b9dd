"""Where the vessels stand and what orders they have. Each retry brings another plan."""

from typing import NamedTuple

from domain.games.guild import grid
from domain.games.guild.book import Book
from domain.games.guild.bot.outfit import is_sturdy
from domain.games.guild.run import Run


class Formation(NamedTuple):
    """The columns of those who take blows, of other brawlers and of those who shoot."""

    front: int
    middle: int
    back: int
    row_gap: int = 1


SCREEN = Formation(front=3, middle=2, back=1)
HUDDLE = Formation(front=1, middle=1, back=0)
SPREAD = Formation(front=3, middle=2, back=0, row_gap=2)
FORMATIONS = (SCREEN, HUDDLE, SPREAD)


def arrangements(book: Book, run: Run) -> list[str]:
    attempt = run.halt.count
    placed = squares(book, run, FORMATIONS[attempt % len(FORMATIONS)])
    wishes = [f"place {slot + 1} {grid.NAMES[square]}" for slot, square in enumerate(placed)]

    for slot, vessel in enumerate(run.vessels):
        presets = book.presets(vessel.kind)
        wanted = presets[attempt % len(presets)] if presets else None
        if wanted and wanted is not book.preset(vessel.kind, vessel.preset):
            wishes.append(f"order {slot + 1} {wanted.id}")
    return wishes


def squares(book: Book, run: Run, formation: Formation) -> list[int]:
    """By slot, facing the middle of the enemy's line."""
    foe_rows = [grid.row(foe.square) for foe in run.halt.foes]
    middle = sum(foe_rows) // len(foe_rows)
    rows = sorted(
        range(grid.HEIGHT),
        key=lambda row: ((row - middle) % formation.row_gap, abs(row - middle), -row),
    )

    chosen: list[int] = []
    for vessel in run.vessels:
        column = _column(book, vessel.kind, formation)
        free = (grid.square_at(column, row) for row in rows)
        chosen.append(next(square for square in free if square not in chosen))
    return chosen


def _column(book: Book, kind: str, formation: Formation) -> int:
    if is_sturdy(book, kind):
        return formation.front
    return formation.back if book.kind(kind).stats.reach > 2 else formation.middle
