"""What happens on each tick. The run's clock stands while any page is open."""

from collections.abc import Callable

from domain.games.synthesis.book import Book
from domain.games.synthesis.ecology.minds import drive_creatures
from domain.games.synthesis.ecology.soil import weather_soil
from domain.games.synthesis.ouroboros.loop import turn_loop
from domain.games.synthesis.play import cycle, goals, harm, hero, mycelium, plague, throwing
from domain.games.synthesis.state import Synthesis

System = Callable[[Book, Synthesis], None]

NATURE: tuple[System, ...] = (weather_soil, drive_creatures)
EVERYWHERE: tuple[System, ...] = (
    hero.walk,
    hero.mend,
    throwing.land_missiles,
    harm.set_off_bursts,
    mycelium.commune,
    goals.drop_tracking,
)
IN_THE_WASTES = (*EVERYWHERE, *NATURE, plague.turn_phases, plague.foul_air)
IN_THE_ARENA = (*EVERYWHERE, turn_loop)


def pass_time(book: Book, world: Synthesis) -> None:
    run, page = world.run, world.page
    if page == "dying":
        cycle.fall_apart(book, world)
    elif run.fate:
        # The fall waits for the last card to be read.
        run.ended += 1
    elif page == "field":
        run.clock += 1
        for system in IN_THE_ARENA if run.serpent else IN_THE_WASTES:
            system(book, world)
