"""Whether a new world can be won, judged by its picture and the reactions alone.

This shares nothing with the code that places things or plans routes.
"""

from collections.abc import Iterator, Sequence

from domain.games.synthesis.book import Book
from domain.games.synthesis.ouroboros.arena import enter_arena
from domain.games.synthesis.play.bench import OFFERS
from domain.games.synthesis.play.cycle import begin
from domain.games.synthesis.play.plague import break_out
from domain.games.synthesis.shown.picture import picture
from domain.games.synthesis.state import Synthesis
from domain.games.synthesis.wastes.tiles import SOLID
from domain.scene.worlds import Sprite
from domain.worlds.geometry import cell_of
from domain.worlds.grid import Grid
from domain.worlds.paths import reachable


def obstacles(book: Book, world: Synthesis) -> Iterator[str]:
    """It uses the world up."""
    break_out(book, world)
    looks = [sprite.look for sprite in _within_reach(book, world)]
    held, possible = _closure(book, looks)

    if not held.intersection(book.plagues[world.run.gas].cures):
        yield "no cure"
    if looks.count("rift") < book.numbers.crisis.rifts:
        yield "a rift out of reach"
    if "gate" not in looks:
        yield "no way to the arena"
    if possible != book.chemistry.reactions.keys():
        yield "a reaction out of reach"

    enter_arena(book, world)
    held, _ = _closure(book, [sprite.look for sprite in _within_reach(book, world)])
    if not any(book.chemistry.substances[each].effect == "base" for each in held):
        yield "no base in the arena"


def summary(book: Book, seeds: Sequence[int]) -> dict[str, str | int]:
    found = [list(obstacles(book, begin(book, seed))) for seed in seeds]
    kinds = sorted({obstacle for each in found for obstacle in each})
    return {
        "seeds": len(seeds),
        "can be won": found.count([]),
        "obstacles": ", ".join(kinds) or "none",
    }


def _within_reach(book: Book, world: Synthesis) -> list[Sprite]:
    seen = picture(book, world)
    walkable = reachable(Grid(seen.ground, SOLID), cell_of(*seen.centre))
    return [sprite for sprite in seen.sprites if cell_of(sprite.x, sprite.y) in walkable]


def _closure(book: Book, looks: list[str]) -> tuple[set[str], set[str]]:
    """The substances and the reactions that these things lead to."""
    held = set(looks) & book.chemistry.substances.keys()
    offered = {"nothing", "spark", *(need for look in looks for need in OFFERS.get(look, ()))}
    waiting = [each for each in book.chemistry.reactions.values() if each.needs in offered]
    possible: set[str] = set()

    while ready := [each for each in waiting if {*each.reagents, each.catalyst} <= held | {""}]:
        for reaction in ready:
            waiting.remove(reaction)
            possible.add(reaction.id)
            held.update(reaction.products)
    return held, possible
