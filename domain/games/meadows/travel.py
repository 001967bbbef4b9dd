"""Arriving in an area: at the beginning, through an exit, or after fainting."""

from domain.games.meadows.lore.areas import LAST_THING
from domain.games.meadows.play import Play, nearest_open
from domain.games.meadows.state import Creatures, Foe
from domain.games.meadows.surroundings import surroundings_of
from domain.worlds.entities import Body, Mood
from domain.worlds.geometry import middle_of
from domain.worlds.scripts import holds


def arrive(play: Play, key: str) -> None:
    """On or beside that thing. A held direction carries on, and any other walk ends."""
    world, hero, thing = play.world, play.hero, play.lore.thing(key)
    assert thing is not None

    world.area, world.entered, world.cues = key.partition("/")[0], world.clock, []
    play.here = surroundings_of(play.lore, world)
    hero.body.x, hero.body.y = middle_of(nearest_open(play.here.grid, thing.cell))
    if hero.walker.course is None or hero.walker.left is not None:
        hero.walker.stop()

    world.underfoot = [each.key for each in play.here.triggers.get(hero.body.cell, ())]
    populate(play)


def populate(play: Play) -> None:
    world = play.world
    creatures = world.creatures = Creatures(last=LAST_THING)

    for name, lair in play.here.area.lairs.items():
        if holds(lair.habits.when, play.facts):
            home = middle_of(lair.cell)
            mood = Mood("asleep" if lair.habits.asleep else "patrolling", world.clock)
            health = play.numbers.foes[lair.breed].health
            entity = creatures.spawn(Body(*home))
            creatures.foes[entity] = Foe(lair=name, health=health, mood=mood, aim=home)
    play.make_room()
