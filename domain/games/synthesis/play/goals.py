"""What to do next. An aim is what the player is after, and its step is the next thing to do."""

from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import replace

from domain.games.synthesis.book import Book
from domain.games.synthesis.book.runs import Errand
from domain.games.synthesis.chemistry.routes import Step
from domain.games.synthesis.ecology.life import EGG
from domain.games.synthesis.ouroboros import loop
from domain.games.synthesis.play import bench, plague
from domain.games.synthesis.play.belongings import room_for
from domain.games.synthesis.play.hero import stock_of
from domain.games.synthesis.state import Run, Synthesis
from domain.scene.worlds import TILE
from domain.worlds.geometry import COMPASS, heading, in_circle

NEAR = 3 * TILE
WAYS = tuple(COMPASS)


class Goal(Struct, frozen=True):
    """`subject` is the errand or the substance of the `aim`. The rest belongs to the `step`.

    `target` is a sprite. `way` is the point of the compass on which it lies, unless it is near.
    """

    aim: str = ""
    subject: str = ""
    count: int = 0
    step: str = ""
    substance: str = ""
    reaction: str = ""
    target: int = 0
    way: str = ""


def goal_of(book: Book, world: Synthesis) -> Goal:
    run = world.run
    if run.serpent:
        return Goal("serpent", step="dodge" if loop.is_in_danger(run) else "wait")

    if run.tracked and (step := book.routes.step_to_hold(run.bag, run.tracked, 1)):
        return _towards(book, run, Goal("track", run.tracked), step)
    if run.phase == "resolution":
        return _at(run, Goal("arena", step="gate"), _fixtures(run, "gate"))
    return _goal_of_plague(book, run) or _pastime(book, world)


def follow_guide(book: Book, world: Synthesis) -> None:
    """It walks the hero to the next step, or opens the page for it."""
    run, goal = world.run, goal_of(book, world)
    run.walker.stop()

    if goal.step == "dodge":
        run.walker.set_out(run.grid, run.hero, loop.nearest_refuge(run))
    elif goal.step in ("mix", "lighten"):
        world.open("bench" if goal.step == "mix" else "bag")
    elif goal.target:
        run.walker.target = goal.target


def drop_tracking(book: Book, world: Synthesis) -> None:
    if world.run.tracked in world.run.bag:
        world.run.tracked = ""


def _goal_of_plague(book: Book, run: Run) -> Goal | None:
    if run.phase not in ("escalation", "crisis"):
        return None

    cures = book.plagues[run.gas].cures
    rifts = plague.open_rifts(run)
    needed = len(rifts) or len(run.rift_sites)
    others = sum(run.bag.get(each, 0) for each in cures[1:])
    goal = Goal("cure" if rifts else "prepare", cures[0], needed)

    if step := book.routes.step_to_hold(run.bag, cures[0], needed - others):
        return _towards(book, run, goal, step)
    return _at(run, replace(goal, step="rift"), rifts) if rifts else None


def _pastime(book: Book, world: Synthesis) -> Goal:
    run = world.run
    for errand in book.errands.values():
        if not _is_done(world, errand) and (goal := _goal_of_errand(book, run, errand)):
            return goal

    if wishes := [each for each in run.wishes if each not in run.made]:
        wish = book.chemistry.reactions[min(wishes, key=book.routes.efforts.__getitem__)]
        goal = Goal("wish", wish.product, len(wishes))
        return _towards(book, run, goal, book.routes.step_to_run(run.bag, wish))
    return _at(run, Goal("call", step="gate"), _fixtures(run, "gate"))


def _is_done(world: Synthesis, errand: Errand) -> bool:
    run, legacy = world.run, world.legacy
    if errand.repeats:
        return errand.deed in run.deeds or errand.reaction in run.made
    return errand.deed in legacy.deeds or errand.reaction in legacy.reactions


def _goal_of_errand(book: Book, run: Run, errand: Errand) -> Goal | None:
    """None while it cannot be done."""
    goal = Goal("errand", errand.id, step=errand.deed or "", substance=errand.carry)
    if errand.reaction:
        reaction = book.chemistry.reactions[errand.reaction]
        return _towards(book, run, goal, book.routes.step_to_run(run.bag, reaction))
    is_unequipped = errand.carry and not run.things.missiles
    if is_unequipped and (step := book.routes.step_to_hold(run.bag, errand.carry, 1)):
        return _towards(book, run, goal, step)
    if errand.deed == "memory" and not run.made:
        return None

    things = run.things
    if errand.at in book.species:
        wild = ((entity, each) for entity, each in things.creatures.items() if not each.is_tame)
        places = [
            entity for entity, each in wild if each.species == errand.at and each.mood.name != EGG
        ]
    elif errand.at == "deposit":
        places, goal = list(things.deposits), replace(goal, step="take")
    else:
        places = _fixtures(run, errand.at)
    return _at(run, goal, places) if places else None


def _towards(book: Book, run: Run, goal: Goal, step: Step) -> Goal:
    if isinstance(step, str):
        if not room_for(book, run, step):
            return replace(goal, step="lighten", substance=step)

        found = {
            each: deposit
            for each, deposit in run.things.deposits.items()
            if deposit.substance == step
        }
        stocked = [each for each, deposit in found.items() if stock_of(book, run, deposit)]
        return _at(run, replace(goal, step="gather", substance=step), stocked or found)

    if step.needs in bench.conditions(book, run):
        return replace(goal, step="mix", reaction=step.id)

    kinds = [kind for kind, offered in bench.OFFERS.items() if step.needs in offered]
    places = [each for each, kind in run.things.fixtures.items() if kind in kinds]
    return _at(run, replace(goal, step=step.needs, reaction=step.id), places)


def _fixtures(run: Run, wanted: str) -> list[int]:
    return [entity for entity, kind in run.things.fixtures.items() if kind == wanted]


def _at(run: Run, goal: Goal, places: Iterable[int]) -> Goal:
    """The nearest place, unless the hero is already on the way to another of them."""
    hero, bodies = run.hero, run.things.bodies

    def remoteness(entity: int) -> tuple[bool, int]:
        body = bodies[entity]
        return entity != run.walker.target, (body.x - hero.x) ** 2 + (body.y - hero.y) ** 2

    target = min(places, key=remoteness, default=0)
    if not target or in_circle(hero.point, NEAR, bodies[target].point):
        return replace(goal, target=target)

    eighth = (2 * heading(hero.point, bodies[target].point) + 45) // 90 % 8
    return replace(goal, target=target, way=WAYS[eighth])
