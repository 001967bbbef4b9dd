"""A round floor about the serpent's pit, with pillars that stand apart and so block no way."""

from domain.games.synthesis.book import Book
from domain.games.synthesis.play.belongings import perk
from domain.games.synthesis.state import Deposit, Notice, Serpent, Synthesis, Things
from domain.games.synthesis.wastes.terrain import disc
from domain.games.synthesis.wastes.tiles import FLOOR, PILLAR, VOID
from domain.scene.worlds import TILE
from domain.worlds.entities import Body
from domain.worlds.geometry import SECOND, Cell, along, cell_of, heading, middle_of
from domain.worlds.grid import paint
from domain.worlds.luck import Luck

WIDTH, HEIGHT = 41, 29
MIDDLE = (WIDTH // 2, HEIGHT // 2)
HEART = middle_of(MIDDLE)
FLOOR_RADIUS, PIT_RADIUS, RIM = 8, 2, 3400
ENTRANCE = (MIDDLE[0], MIDDLE[1] + 6)

ATTACKS = ("breath", "coil", "lash", "rain")
SHUFFLED = (*ATTACKS, "moult")
LAST_MOVE = "swallow"
FIRST_PAUSE_TICKS = 3 * SECOND


def enter_arena(book: Book, world: Synthesis) -> None:
    """The Wastes are left for good."""
    run, luck, numbers = world.run, world.luck, book.numbers.ouroboros
    run.rows, run.things = _floor(luck), Things()
    things = run.things
    things.spawn(Body(*middle_of(ENTRANCE), 270))
    things.fixtures[things.spawn(Body(*HEART))] = "ouroboros"

    turned = luck.below(360)
    for number, formula in enumerate(numbers.deposits):
        cell = _around(turned + number * 360 // len(numbers.deposits), FLOOR_RADIUS * TILE - 300)
        things.deposits[things.spawn(Body(*middle_of(cell)))] = Deposit(formula)

    moves = list(SHUFFLED)
    loop = [*(moves.pop(luck.below(len(moves))) for _ in SHUFFLED), LAST_MOVE]
    run.serpent = Serpent(loop=loop, health=numbers.health, until=run.clock + FIRST_PAUSE_TICKS)
    run.health, run.poison, run.tracked = perk(book, run, "health"), 0, ""

    world.cues, world.notice = [], None
    world.open("field")
    world.show(Notice("arena"))


def rim_facing(hero: Body) -> Body:
    across, down = along(heading(HEART, hero.point), RIM)
    return Body(HEART[0] + across, HEART[1] + down)


def _floor(luck: Luck) -> list[str]:
    rows = [VOID * WIDTH] * HEIGHT
    bays = [_around(luck.below(360), (FLOOR_RADIUS - 1) * TILE) for _ in range(luck.between(3, 5))]
    for cell in (*disc(MIDDLE, FLOOR_RADIUS), *(cell for bay in bays for cell in disc(bay, 3))):
        paint(rows, cell, FLOOR)
    for cell in disc(MIDDLE, PIT_RADIUS):
        paint(rows, cell, VOID)

    count, turned = luck.between(4, 7), luck.below(360)
    for number in range(count):
        cell = _around(turned + number * 360 // count, luck.between(5400, 6400))
        if cell != ENTRANCE:
            paint(rows, cell, PILLAR)
    return rows


def _around(facing: int, reach: int) -> Cell:
    across, down = along(facing, reach)
    return cell_of(HEART[0] + across, HEART[1] + down)
