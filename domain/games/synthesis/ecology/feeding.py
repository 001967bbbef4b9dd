"""Grazing and hunting. Prey is safe in a lake, in an egg, and when it is too sparse to smell."""

from domain.games.synthesis.ecology.life import EGG, perish
from domain.games.synthesis.ecology.steps import EIGHTH, FANS, Turn, steps_between
from domain.games.synthesis.wastes.tiles import BARE, BORDER, SOLID, TILES
from domain.scene.worlds import TILE
from domain.worlds.geometry import SECOND
from domain.worlds.grid import paint

STARTLING_STEPS = 2
FRIGHT_TICKS, MISS_TICKS = 2 * SECOND, 3 * SECOND


def senses_food(turn: Turn) -> bool:
    if turn.species.diet.food in TILES:
        return _way_to_pasture(turn) is not None
    return _nearest_prey(turn) is not None


def feed(turn: Turn) -> bool:
    """Tells whether there was anything to eat, or to go after."""
    return _graze(turn) if turn.species.diet.food in TILES else _hunt(turn)


def _graze(turn: Turn) -> bool:
    diet, rows, (x, y) = turn.species.diet, turn.run.rows, turn.body.cell
    if rows[y][x] == TILES[diet.food]:
        paint(rows, (x, y), TILES[diet.trace] if turn.luck.chance(diet.luck) else BARE)
        _chew(turn)
        return True

    way = _way_to_pasture(turn)
    if way is not None:
        turn.step(way)
    return way is not None


def _way_to_pasture(turn: Turn) -> int | None:
    food, rows, (x, y) = TILES[turn.species.diet.food], turn.run.rows, turn.body.cell
    for reach in range(1, min(turn.species.diet.sight, BORDER) + 1):
        for way, across, down in FANS[turn.body.facing // EIGHTH]:
            if rows[y + down * reach][x + across * reach] == food:
                return way
    return None


def _hunt(turn: Turn) -> bool:
    prey = _nearest_prey(turn)
    if prey is None:
        return False

    run = turn.run
    quarry, body = run.things.creatures[prey], run.things.bodies[prey]
    steps = steps_between(turn.body, body)
    if steps <= STARTLING_STEPS and quarry.mood.name != "dazed":
        quarry.mood.become("flee", run.clock)
        quarry.foe, quarry.until = turn.entity, run.clock + FRIGHT_TICKS

    if steps > 1:
        turn.step_towards(body)
    elif turn.luck.chance(turn.species.diet.luck):
        perish(run, prey)
        _chew(turn)
    else:
        turn.rest(MISS_TICKS)
    return True


def _nearest_prey(turn: Turn) -> int | None:
    things, rows, diet = turn.run.things, turn.run.rows, turn.species.diet
    x, y, food, bodies = turn.body.x, turn.body.y, diet.food, things.bodies
    reach, herd = diet.sight * TILE, []

    for entity, other in things.creatures.items():
        if other.species != food:
            continue

        body = bodies[entity]
        if -reach <= body.x - x <= reach and -reach <= body.y - y <= reach:
            is_safe = other.is_tame or rows[body.y // TILE][body.x // TILE] in SOLID
            if not is_safe and other.mood.name != EGG:
                herd.append((steps_between(turn.body, body), entity))
    return min(herd)[1] if len(herd) >= diet.herd else None


def _chew(turn: Turn) -> None:
    turn.creature.starves += turn.species.diet.meal * SECOND
    turn.rest(turn.species.diet.chewing * SECOND)
