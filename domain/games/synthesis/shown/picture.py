"""The world as sprites on the ground."""

from collections.abc import Iterator

from domain.games.synthesis.book import Book
from domain.games.synthesis.ecology.life import age_of
from domain.games.synthesis.ecology.steps import whereabouts
from domain.games.synthesis.ouroboros.arena import ATTACKS, HEART, LAST_MOVE
from domain.games.synthesis.play import hero, mycelium
from domain.games.synthesis.play.goals import goal_of
from domain.games.synthesis.state import HERO, Run, Serpent, Synthesis
from domain.scene.worlds import TILE, Camera, Picture, Pose, Sprite, Veil
from domain.units import rounded_up
from domain.worlds.geometry import along

# Creatures further off are left out, since what moves is what costs bytes.
SIGHT_ACROSS, SIGHT_DOWN = 15 * TILE, 12 * TILE

GOAL_MARK, TAME_MARK, ANGRY_MARK = "▼", "♥", "!"
WARPING_MYCOSIS, VEIL_STEP = 20, 5
COILS, COIL_RADIUS, FIRST_COIL = 15, 2100, 1_000_000


def picture(book: Book, world: Synthesis) -> Picture:
    run = world.run
    is_free = world.page == "field"
    goal = goal_of(book, world).target if is_free else 0
    pose: Pose = "faint" if run.fate else "" if run.safety.is_ready(run.clock) else "hurt"

    sprites = (
        Sprite(HERO, "hero", run.hero.x, run.hero.y, run.hero.facing, pose),
        *_deposits(book, run, goal),
        *_fixtures(book, run, goal),
        *_creatures(book, run, goal),
        *_hazards(run),
    )
    area = f"{'arena' if run.serpent else 'wastes'}-{world.legacy.life}"
    pace = hero.pace_of(book, run) if is_free else 0
    camera = Camera(area, HERO, pace, hero.RADIUS, veils=_veils(world))
    return Picture(camera, tuple(run.rows), sprites, tuple(world.cues))


def _veils(world: Synthesis) -> dict[Veil, int]:
    run = world.run
    strengths: dict[Veil, int] = {
        "poison": run.poison,
        "warp": run.mycosis if run.mycosis >= WARPING_MYCOSIS else 0,
    }
    if world.page == "dying":
        strengths = {"fractal": min(2 * (world.tick - run.ended), 100)}
    return {
        veil: each // VEIL_STEP * VEIL_STEP for veil, each in strengths.items() if each >= VEIL_STEP
    }


def _deposits(book: Book, run: Run, goal: int) -> Iterator[Sprite]:
    for entity, deposit in run.things.deposits.items():
        body = run.things.bodies[entity]
        is_spent = deposit.full_at > run.clock and not hero.stock_of(book, run, deposit)
        mark = GOAL_MARK if entity == goal else ""
        yield Sprite(
            entity, deposit.substance, body.x, body.y, 0, "faint" if is_spent else "", 0, mark
        )


def _fixtures(book: Book, run: Run, goal: int) -> Iterator[Sprite]:
    for entity, look in run.things.fixtures.items():
        body = run.things.bodies[entity]
        if look == "gate" and run.phase == "resolution":
            look = "open-gate"

        if run.serpent and look == "ouroboros":
            yield from _serpent(book, run, run.serpent, entity)
        elif look != "cache" or mycelium.sees_hidden(book, run):
            yield Sprite(entity, look, body.x, body.y, 0, mark=GOAL_MARK if entity == goal else "")


def _creatures(book: Book, run: Run, goal: int) -> Iterator[Sprite]:
    things, x, y = run.things, run.hero.x, run.hero.y
    winding = {burst.owner for burst in things.bursts.values()}

    for entity, creature in things.creatures.items():
        body = things.bodies[entity]
        if entity != goal and (abs(body.x - x) > SIGHT_ACROSS or abs(body.y - y) > SIGHT_DOWN):
            continue

        species, mood = book.species[creature.species], creature.mood.name
        age = "mature" if creature.is_tame else age_of(creature, species, run.clock)
        look = species.id if age == "mature" else f"{species.id}-{age}"
        pose: Pose = "asleep" if mood == "dazed" else "winding" if entity in winding else ""

        # A terminal takes a health bar for a foe.
        health = min(max(100 * creature.health // species.temper.health, 1), 100)
        health = health if health < 100 or mood == "attack" else 0
        mark = TAME_MARK if creature.is_tame else ANGRY_MARK if mood == "attack" else ""
        mark = GOAL_MARK if entity == goal else mark
        yield Sprite(entity, look, *whereabouts(run, entity), body.facing, pose, health, mark)


def _hazards(run: Run) -> Iterator[Sprite]:
    things = run.things
    for entity, burst in things.bursts.items():
        if not burst.owner:
            yield Sprite(entity, "fuse", *things.bodies[entity].point, 0, "winding")

    for entity, missile in things.missiles.items():
        flown, flight = run.clock - missile.thrown, missile.lands - missile.thrown
        ends = zip(missile.start, things.bodies[entity].point, strict=True)
        x, y = (start + (end - start) * flown // flight for start, end in ends)
        yield Sprite(entity, "flask", x, y, 0)


def _serpent(book: Book, run: Run, serpent: Serpent, head: int) -> Iterator[Sprite]:
    """It circles its pit, and the ring closes as it swallows its tail."""
    spacing = 360 // (COILS + 1) - (0 if serpent.move == LAST_MOVE else 3)
    body_pose: Pose = "faint" if serpent.move == "moult" else ""

    def place(number: int) -> tuple[int, int]:
        across, down = along(run.clock - number * spacing, COIL_RADIUS)
        return HEART[0] + across, HEART[1] + down

    for number in range(1, COILS + 1):
        look = "tail" if number > COILS - 3 else "coil"
        yield Sprite(FIRST_COIL + number, look, *place(number), 0, body_pose)

    pose: Pose = "winding" if serpent.move in ATTACKS else body_pose
    facing = 180 if run.clock % 360 < 180 else 0
    health = min(rounded_up(100 * serpent.health, book.numbers.ouroboros.health), 100)
    yield Sprite(head, "ouroboros", *place(0), facing, pose, health)
