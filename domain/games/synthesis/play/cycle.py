"""Waking, falling into elements, and waking again."""

from domain.games.synthesis.book import Book
from domain.games.synthesis.play.belongings import gifts_of, perk, room_for, stow
from domain.games.synthesis.state import Legacy, Notice, Synthesis
from domain.games.synthesis.wastes.settling import new_run
from domain.worlds.geometry import SECOND, along
from domain.worlds.luck import Luck

DYING_TICKS = 8 * SECOND
SCATTERING_TICKS, SCATTERING_REACH = SECOND // 2, 2500

# Turning by the golden angle spreads any number of things evenly.
GOLDEN_ANGLE = 137


def begin(book: Book, seed: int) -> Synthesis:
    luck, legacy = Luck(seed), Legacy()
    return Synthesis(luck=luck, run=new_run(book, legacy, luck), legacy=legacy)


def toggle_bonus(world: Synthesis, bonus: str) -> None:
    """Spores are not taken until the school is chosen."""
    bonuses = world.run.bonuses
    if bonus in bonuses:
        bonuses.remove(bonus)
    else:
        bonuses.append(bonus)


def spores_left(book: Book, world: Synthesis) -> int:
    run = world.run
    pledged = 0 if run.school else sum(book.bonuses[each].cost for each in run.bonuses)
    return world.legacy.spores - pledged


def wake(book: Book, world: Synthesis, school: str) -> None:
    run = world.run
    world.legacy.spores = spores_left(book, world)
    run.school = school
    run.health = perk(book, run, "health")

    for gift in gifts_of(book, run):
        for formula, count in gift.kit.items():
            if fitting := min(count, room_for(book, run, formula)):
                stow(book, world, formula, fitting)


def fall_apart(book: Book, world: Synthesis) -> None:
    run, body = world.run, list(book.numbers.body.items())
    number, phase = divmod(world.tick - run.ended, SCATTERING_TICKS)
    if not phase and 0 < number <= len(body):
        symbol, percent = body[number - 1]
        across, down = along(number * GOLDEN_ANGLE, SCATTERING_REACH)
        world.cue(
            "element", (run.hero.x + across, run.hero.y + down), text=f"{symbol} {percent:g}%"
        )

    if world.tick >= run.ended + DYING_TICKS:
        be_reborn(book, world)


def be_reborn(book: Book, world: Synthesis) -> None:
    epitaph = Notice("reborn", subject=world.run.fate or "", count=world.run.earned)
    world.legacy.life += 1
    _start_afresh(book, world)
    world.show(epitaph)


def erase(book: Book, world: Synthesis) -> None:
    world.legacy = Legacy()
    _start_afresh(book, world)


def _start_afresh(book: Book, world: Synthesis) -> None:
    world.run = new_run(book, world.legacy, world.luck)
    world.opened, world.notice, world.flask, world.cues = "field", None, {}, []
