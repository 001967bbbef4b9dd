"""The loop of moves, and the three ways to break it. An attack hits just the tiles it marks."""

from collections.abc import Callable

from domain.games.synthesis.book import Book
from domain.games.synthesis.book.runs import Way
from domain.games.synthesis.ouroboros.arena import ATTACKS, HEART, LAST_MOVE, SHUFFLED
from domain.games.synthesis.play.belongings import earn
from domain.games.synthesis.play.harm import Blow, end_run, hit_hero
from domain.games.synthesis.state import Notice, Run, Serpent, Synthesis
from domain.games.synthesis.wastes.terrain import disc, squared_gap
from domain.games.synthesis.wastes.tiles import FLOOR, MARKED
from domain.scene.worlds import TILE
from domain.worlds.geometry import (
    SECOND,
    Cell,
    Point,
    heading,
    in_circle,
    in_cone,
    middle_of,
    ticks,
)
from domain.worlds.grid import paint

BODY_RADIUS, STRIKE_RADIUS, INNER_RADIUS = 3500, 4700, 5600
BREATH_ARC, BREATH_REACH = 60, 12 * TILE
FIRST_DROPS, MOST_DROPS = 4, 12
OPENING_TICKS, SPENT_TICKS = 5 * SECOND, SECOND


def turn_loop(book: Book, world: Synthesis) -> None:
    run, serpent, numbers = world.run, world.run.serpent, book.numbers.ouroboros
    if serpent is None or run.clock < serpent.until:
        return

    if serpent.is_warning:
        if serpent.move in ATTACKS:
            world.cue("quake", HEART, size=INNER_RADIUS)
        if is_in_danger(run):
            hit_hero(world, numbers.harm + numbers.fury * (serpent.cycle - 1))
        _relent(run, serpent)
        return

    serpent.cycle += serpent.place == len(serpent.loop) - 1
    serpent.place, serpent.is_warning = (serpent.place + 1) % len(serpent.loop), True
    warning = max(numbers.warning - numbers.quickening * (serpent.cycle - 1), numbers.least_warning)
    serpent.until = run.clock + (ticks(warning) if serpent.move in ATTACKS else OPENING_TICKS)

    if serpent.move in ATTACKS:
        for cell in filter(_reach_of(world, serpent), _floor(run)):
            paint(run.rows, cell, MARKED)


def is_in_danger(run: Run) -> bool:
    x, y = run.hero.cell
    return run.rows[y][x] == MARKED


def nearest_refuge(run: Run) -> Cell:
    return min(_floor(run), key=lambda cell: squared_gap(cell, run.hero.cell))


def take_missile(book: Book, world: Synthesis, point: Point, blow: Blow, harm: int) -> None:
    run, serpent = world.run, world.run.serpent
    if serpent is None or not in_circle(HEART, BODY_RADIUS, point):
        return

    if blow != "base" or serpent.move != "breath":
        take_blow(book, world, harm)
        return

    serpent.doses += 1
    _relent(run, serpent)
    world.cue("cure", HEART, size=BODY_RADIUS)
    world.tell(Notice("breath-quenched", count=book.numbers.ouroboros.doses - serpent.doses))
    if serpent.doses >= book.numbers.ouroboros.doses:
        _win(book, world, "chemistry")


def take_blow(book: Book, world: Synthesis, harm: int) -> None:
    serpent = world.run.serpent
    assert serpent is not None
    if serpent.move != "moult":
        world.cue("glance", HEART, text="0")
        world.tell(Notice("scales-hold"))
        return

    serpent.health = max(serpent.health - harm, 0)
    world.cue("harm", HEART, text=f"−{harm}")
    if not serpent.health:
        _win(book, world, "force")


def observe(world: Synthesis, serpent: Serpent) -> None:
    """Whoever has watched every other move, and seen them repeat, may name the closing loop."""
    move, unwatched = serpent.move, len(SHUFFLED) - len(serpent.seen)
    if move == LAST_MOVE and unwatched:
        world.tell(Notice("watched-swallow", count=unwatched))
    elif move == LAST_MOVE and serpent.cycle == 1:
        world.tell(Notice("watched-once"))
    elif move == LAST_MOVE:
        serpent.named = []
        world.open("riddle")
    elif move:
        serpent.seen = sorted({*serpent.seen, move})
        world.tell(Notice(f"watched-{move}"))
    else:
        world.tell(Notice("watched-nothing"))


def name_move(book: Book, world: Synthesis, move: str) -> None:
    serpent = world.run.serpent
    assert serpent is not None
    serpent.named.append(move)

    if serpent.named != serpent.loop[: len(serpent.named)]:
        _relent(world.run, serpent)
        world.tell(Notice("named-wrongly", count=len(serpent.named) - 1))
        world.open("field")
    elif len(serpent.named) == len(SHUFFLED):
        _win(book, world, "observation")


def _floor(run: Run) -> list[Cell]:
    return [(x, y) for y, row in enumerate(run.rows) for x, tile in enumerate(row) if tile == FLOOR]


def _reach_of(world: Synthesis, serpent: Serpent) -> Callable[[Cell], bool]:
    run = world.run
    if serpent.move == "breath":
        facing = heading(HEART, run.hero.point)
        return lambda cell: in_cone(HEART, facing, BREATH_REACH, BREATH_ARC, middle_of(cell))

    if serpent.move == "rain":
        floor, count = _floor(run), min(FIRST_DROPS + serpent.cycle, MOST_DROPS)
        drops = [run.hero.cell, *(world.luck.choice(floor) for _ in range(count))]
        return {cell for drop in drops for cell in disc(drop, 1)}.__contains__

    is_inner = serpent.move == "coil"
    return lambda cell: in_circle(HEART, INNER_RADIUS, middle_of(cell)) == is_inner


def _relent(run: Run, serpent: Serpent) -> None:
    run.rows = [row.replace(MARKED, FLOOR) for row in run.rows]
    serpent.is_warning, serpent.until = False, run.clock + SPENT_TICKS


def _win(book: Book, world: Synthesis, way: Way) -> None:
    legacy, spores = world.legacy, book.numbers.spores.victory
    if world.run.fate:
        return

    # The way's own piece comes first, then those of no way, and then one is told again.
    pieces = [each for each in book.lore.values() if each.way in (way, None)]
    piece = min(
        pieces or book.lore.values(), key=lambda each: (each.id in legacy.lore, not each.way)
    )
    if piece.id not in legacy.lore:
        legacy.lore.append(piece.id)

    legacy.victories[way] = legacy.victories.get(way, 0) + 1
    earn(world, spores)
    world.cue("victory", HEART, size=INNER_RADIUS)
    world.show(Notice(f"won-by-{way}", subject=piece.id, count=spores))
    end_run(world, "victory")
