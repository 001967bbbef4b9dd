"""Mixing. Atoms are conserved, so a mix never changes the weight of the bag."""

from domain.games.synthesis.book import Book
from domain.games.synthesis.book.matter import Need
from domain.games.synthesis.chemistry.formulas import Amounts, printed
from domain.games.synthesis.chemistry.lessons import Lesson, lesson_of
from domain.games.synthesis.chemistry.matter import Reaction
from domain.games.synthesis.play.belongings import earn, perk, spend, stow
from domain.games.synthesis.play.harm import light_fuse
from domain.games.synthesis.state import Notice, Run, Synthesis
from domain.worlds.geometry import in_circle

REACH = 3200
FLARE_HARM = 15

OFFERS: dict[str, tuple[Need, ...]] = {
    "geyser": ("heat", "pressure"),
    "fire": ("heat",),
    "spire": ("current",),
    "node": ("life",),
    "cradle": ("life",),
}


def conditions(book: Book, run: Run) -> tuple[Need, ...]:
    found: list[Need] = ["nothing", "spark"]
    if perk(book, run, "warmth"):
        found.append("heat")

    for entity, kind in run.things.fixtures.items():
        if kind in OFFERS and in_circle(run.hero.point, REACH, run.things.bodies[entity].point):
            found += OFFERS[kind]
    return tuple(dict.fromkeys(found))


def shortage(bag: Amounts, wanted: Amounts) -> Lesson | None:
    for formula, count in wanted.items():
        if bag.get(formula, 0) < count:
            return Lesson("too-little" if formula in bag else "none-carried", formula)
    return None


def hindrance(reaction: Reaction, bag: Amounts, offered: tuple[Need, ...]) -> Lesson | None:
    """Why a true reaction cannot be run here and now."""
    if reaction.needs not in offered:
        return Lesson(f"lesson-{reaction.needs}")
    if reaction.catalyst and reaction.catalyst not in bag:
        return Lesson("lesson-catalyst", reaction.catalyst)
    return None


def failure_of(book: Book, run: Run, mix: Amounts) -> Lesson | None:
    reaction = book.chemistry.reaction_of(mix)
    if reaction is None:
        return lesson_of(book.chemistry, mix)
    return shortage(run.bag, mix) or hindrance(reaction, run.bag, conditions(book, run))


def brew(book: Book, world: Synthesis, mix: Amounts) -> None:
    run, reaction = world.run, book.chemistry.reaction_of(mix)
    assert reaction is not None
    batches = sum(mix.values()) // sum(reaction.reagents.values())

    for formula, count in mix.items():
        spend(run, formula, count)
    for formula, count in reaction.products.items():
        stow(book, world, formula, count * batches)

    world.flask = {}
    world.cue("brew", run.hero.point, text=printed(reaction.product))
    world.tell(Notice("brewed", reaction=reaction.id))
    witness(book, world, reaction)

    is_unstable = run.phase in ("escalation", "crisis") and not perk(book, run, "steady")
    if is_unstable and world.luck.chance(book.numbers.pacing.instability):
        light_fuse(run, run.hero.point, FLARE_HARM)
        world.tell(Notice("flared", reaction=reaction.id))


def stir(book: Book, world: Synthesis) -> None:
    """A flask that fails is kept, so that it can be mended."""
    if lesson := failure_of(book, world.run, world.flask):
        world.tell(Notice(lesson.key, lesson.substance))
    else:
        brew(book, world, world.flask)


def witness(book: Book, world: Synthesis, reaction: Reaction) -> None:
    """The hero has made it happen, in a flask or out of one."""
    run, spores = world.run, book.numbers.spores
    if reaction.id not in run.made:
        run.made.append(reaction.id)
        if reaction.id in run.wishes:
            earn(world, spores.wish)
            world.tell(Notice("wish-granted", reaction.product, count=spores.wish))
    learn(book, world, reaction, "discovered")


def learn(book: Book, world: Synthesis, reaction: Reaction, card: str) -> None:
    legacy, spores = world.legacy, book.numbers.spores.reaction
    if reaction.id in legacy.reactions:
        return

    legacy.reactions.append(reaction.id)
    earn(world, spores)
    world.cue("discovery", world.run.hero.point, size=REACH)
    world.show(Notice(card, reaction=reaction.id, count=spores))
