"""The one mechanism behind people, signs, pick-ups, chests, levers and every kind of exit."""

from domain.games.meadows.lore.areas import Thing
from domain.games.meadows.play import Play
from domain.games.meadows.senses import is_hunted
from domain.games.meadows.state import News
from domain.games.meadows.story import open_talk
from domain.games.meadows.travel import arrive
from domain.worlds.geometry import in_circle
from domain.worlds.scripts import holds


def set_off(play: Play, thing: Thing) -> None:
    """An exit is taken first, so that its cue, effects and talk come about on the other side."""
    ways = thing.ways
    if not holds(ways.needs, play.facts):
        play.cue("locked")
        open_talk(play, ways.locked)
        return
    if ways.calm and is_hunted(play):
        play.cue("locked")
        play.tell(News("hunted"))
        return

    if ways.to:
        arrive(play, ways.to)
        play.cue(ways.cue or "travel")
    elif ways.cue:
        play.world.cue(ways.cue, thing.point, on=thing.id)

    if ways.once:
        play.facts[thing.key] = 1
        play.take_stock()
    play.carry_out(ways.do)
    if ways.talk:
        open_talk(play, ways.talk)


def tread(play: Play) -> None:
    """Sets off what the hero has just stepped on. A second thing there waits for the first."""
    world = play.world
    beneath = play.here.triggers.get(play.hero.body.cell, ())
    world.underfoot = [thing.key for thing in beneath if thing.key in world.underfoot]

    for thing in beneath:
        if thing.key not in world.underfoot:
            world.underfoot.append(thing.key)
            if play.hero.walker.target == thing.id:
                play.hero.walker.stop()
            set_off(play, thing)
            return


def echo(play: Play) -> None:
    """Sets off the first thing that answers to a resonance here."""
    centre, reach = play.hero.body.point, play.numbers.resonance.reach
    for thing in play.here.things.values():
        if thing.ways.on == "resonance" and in_circle(centre, reach, thing.point):
            set_off(play, thing)
            return
