"""Mineral crust spreads from crust, so ground that has been stripped is slow to recover."""

from domain.games.synthesis.book import Book
from domain.games.synthesis.ecology.steps import WAYS
from domain.games.synthesis.state import Synthesis
from domain.games.synthesis.wastes.tiles import BARE, BLIGHT, BORDER, CRUST, PUDDLE, REMAINS
from domain.worlds.grid import paint


def weather_soil(book: Book, world: Synthesis) -> None:
    run, luck, soil = world.run, world.luck, book.numbers.soil
    rows = run.rows
    width, height = len(rows[0]) - 2 * BORDER, len(rows) - 2 * BORDER

    for _ in range(soil.probes):
        place = luck.below(width * height * len(WAYS))
        x, y = place % width + BORDER, place // width % height + BORDER
        tile = rows[y][x]

        if tile == BARE:
            across, down = WAYS[place // (width * height)]
            if rows[y + down][x + across] == CRUST or luck.below(1000) < soil.seep:
                paint(rows, (x, y), CRUST)
        elif tile == REMAINS:
            paint(rows, (x, y), CRUST)
        elif tile == PUDDLE and luck.chance(soil.drying):
            paint(rows, (x, y), BARE)
        elif tile == BLIGHT and run.phase != "crisis":
            paint(rows, (x, y), REMAINS)
