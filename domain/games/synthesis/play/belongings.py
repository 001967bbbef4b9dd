"""The hero's perks, bag and quick slots, and the spores that discoveries earn."""

from domain.games.synthesis.book import Book
from domain.games.synthesis.book.runs import Deed, Gift, Perk
from domain.games.synthesis.chemistry.formulas import printed
from domain.games.synthesis.chemistry.matter import DALTON
from domain.games.synthesis.state import Run, Synthesis


def gifts_of(book: Book, run: Run) -> list[Gift]:
    gifts = [book.schools.get(run.school), *map(book.bonuses.get, run.bonuses)]
    return [gift for gift in gifts if gift]


def perk(book: Book, run: Run, name: Perk) -> int:
    added = sum(gift.perks.get(name, 0) for gift in gifts_of(book, run))
    return book.numbers.hero.get(name, 0) + added


def has_boon(run: Run, name: str) -> bool:
    return run.boons.get(name, 0) > run.clock


def room_for(book: Book, run: Run, formula: str) -> int:
    spare = perk(book, run, "capacity") * DALTON - book.chemistry.mass_of(run.bag)
    return max(spare // book.chemistry.substances[formula].mass, 0)


def receive(book: Book, world: Synthesis, formula: str, count: int) -> int:
    """As many as the bag has room for, which it tells."""
    count = min(count, room_for(book, world.run, formula))
    if count:
        stow(book, world, formula, count)
        world.cue("gain", world.run.hero.point, text=f"+{count} {printed(formula)}")
    return count


def stow(book: Book, world: Synthesis, formula: str, count: int) -> None:
    run, substance = world.run, book.chemistry.substances[formula]
    run.bag[formula] = run.bag.get(formula, 0) + count

    if formula not in world.legacy.substances:
        world.legacy.substances.append(formula)
        if substance.element:
            earn(world, book.numbers.spores.element)

    is_handy = not substance.element or substance.effect == "alkali"
    free = [slot for slot, held in enumerate(run.slots) if held not in run.bag]
    if is_handy and free and formula not in run.slots:
        run.slots[min(free, key=lambda slot: bool(run.slots[slot]))] = formula


def spend(run: Run, formula: str, count: int = 1) -> None:
    run.bag[formula] -= count
    if not run.bag[formula]:
        del run.bag[formula]


def earn(world: Synthesis, spores: int) -> None:
    world.legacy.spores += spores
    world.run.earned += spores


def note_deed(world: Synthesis, deed: Deed) -> None:
    for deeds in (world.run.deeds, world.legacy.deeds):
        if deed not in deeds:
            deeds.append(deed)
