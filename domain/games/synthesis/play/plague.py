"""The phases of a run, and the Chemical Plague that is its crisis."""

from domain.games.synthesis.book import Book
from domain.games.synthesis.book.nature import Phase
from domain.games.synthesis.ecology.steps import WAYS
from domain.games.synthesis.play import bench
from domain.games.synthesis.play.belongings import earn, has_boon
from domain.games.synthesis.play.harm import wound_hero
from domain.games.synthesis.state import Notice, Run, Synthesis
from domain.games.synthesis.wastes.tiles import BLIGHT, SOIL
from domain.worlds.entities import Body
from domain.worlds.geometry import SECOND, Point, in_circle
from domain.worlds.grid import paint

FOULEST = 100
CALLABLE = ("awakening", "exploration", "escalation")
RIFT_RADIUS = 2000
BREATH_TICKS, SPREAD_TICKS, LONGEST_CHAIN = 3 * SECOND, SECOND // 2, 60


def open_rifts(run: Run) -> list[int]:
    return [entity for entity, kind in run.things.fixtures.items() if kind == "rift"]


def turn_phases(book: Book, world: Synthesis) -> None:
    """Time turns them, and so does a player who is ahead of it."""
    run, pacing = world.run, book.numbers.pacing
    seconds = (run.clock - run.phase_began) // SECOND
    are_wishes_granted = run.wishes and all(wish in run.made for wish in run.wishes)

    if run.phase == "awakening" and (run.made or seconds >= pacing.awakening):
        _enter(world, "exploration")
    elif run.phase == "exploration" and (are_wishes_granted or seconds >= pacing.exploration):
        _enter(world, "escalation")
        world.cue("omen", run.hero.point)
        world.show(Notice("escalation", run.gas))
    elif run.phase == "escalation" and seconds >= pacing.escalation:
        break_out(book, world)


def break_out(book: Book, world: Synthesis) -> None:
    run = world.run
    run.poison = book.numbers.crisis.outbreak
    _enter(world, "crisis")
    for site in run.rift_sites:
        run.things.fixtures[run.things.spawn(Body(*site))] = "rift"

    world.cue("omen", run.hero.point)
    world.show(Notice("crisis", run.gas, count=len(run.rift_sites)))


def foul_air(book: Book, world: Synthesis) -> None:
    run, crisis = world.run, book.numbers.crisis
    if run.phase != "crisis":
        if run.poison and run.clock % SPREAD_TICKS == 0:
            run.poison = max(run.poison - 5, 0)
        return

    rifts = open_rifts(run)
    if run.clock % (crisis.fouling * SECOND) == 0:
        run.poison = min(run.poison + len(rifts), FOULEST)
    if run.clock % SPREAD_TICKS == 0:
        for rift in rifts:
            _spread(world, rift)

    harm = run.poison // crisis.choking
    if harm and run.clock % BREATH_TICKS == 0 and not has_boon(run, "breath"):
        wound_hero(world, harm, "choked")


def treat_rift(book: Book, world: Synthesis, formula: str, point: Point) -> bool:
    """Tells whether there was a rift for it to fall into."""
    run = world.run
    hit = [
        each
        for each in open_rifts(run)
        if in_circle(point, RIFT_RADIUS, run.things.bodies[each].point)
    ]
    if not hit:
        return False

    if formula in book.plagues[run.gas].cures:
        seal(book, world, hit[0], formula)
    else:
        world.tell(Notice("no-cure", formula))
    return True


def seal(book: Book, world: Synthesis, rift: int, cure: str) -> None:
    run, spores = world.run, book.numbers.spores.cure
    reaction = book.chemistry.between([run.gas, cure])[0]
    world.cue("cure", run.things.bodies[rift].point, size=2 * RIFT_RADIUS)
    run.things.remove(rift)
    bench.witness(book, world, reaction)

    if left := len(open_rifts(run)):
        world.tell(Notice("rift-sealed", count=left))
    else:
        _enter(world, "resolution")
        earn(world, spores)
        world.show(Notice("resolution", count=spores))


def _enter(world: Synthesis, phase: Phase) -> None:
    world.run.phase, world.run.phase_began = phase, world.run.clock


def _spread(world: Synthesis, rift: int) -> None:
    """The chain runs through blight until it meets soil, which it turns to blight."""
    rows, (x, y) = world.run.rows, world.run.things.bodies[rift].cell
    for _ in range(LONGEST_CHAIN):
        if rows[y][x] != BLIGHT:
            break
        across, down = world.luck.choice(WAYS)
        x, y = x + across, y + down

    if rows[y][x] in SOIL:
        paint(rows, (x, y), BLIGHT)
