"""A tick of the world, and what must be true after each."""

from collections.abc import Iterator

from domain.games.meadows import combat, foes, hero, story, things, weather
from domain.games.meadows.lore.reading import Lore
from domain.games.meadows.play import Play
from domain.games.meadows.state import RADIUS, Meadows

SYSTEMS = (
    hero.walk,
    things.tread,
    combat.keep_arms,
    weather.blow,
    foes.drive_foes,
    combat.fly_spit,
)


def advance(lore: Lore, world: Meadows) -> None:
    """Nothing but a cutscene moves while the player is reading."""
    play = Play(lore, world)
    if world.is_reading:
        story.run_show(play)
    else:
        world.clock += 1
        if world.news and world.clock >= world.news_until:
            world.news = []

        for system in SYSTEMS:
            system(play)
            if world.is_reading:
                break
    story.settle(play)


def faults(lore: Lore, world: Meadows) -> Iterator[str]:
    play = Play(lore, world)
    yield from _hero_faults(play)
    yield from _foe_faults(play)
    yield from (f"{fact} is {count}" for fact, count in world.facts.items() if count < 1)

    if world.clock > world.tick:
        yield "the clock is ahead of the ticks"
    if world.talk and world.talk.node not in lore.talks[world.talk.name]:
        yield f"the talk is at the unknown node {world.talk.node}"
    if world.show and not world.talk and not 0 <= world.show.playing.step < world.show.length:
        yield "the cutscene is at no step"


def _hero_faults(play: Play) -> Iterator[str]:
    world, body, hearts = play.world, play.hero.body, play.hero.hearts
    if not play.here.grid.fits(body.x, body.y, RADIUS):
        yield f"the hero is in a wall at {body.cell}"
    if not 0 <= hearts <= play.numbers.hero.hearts:
        yield f"the hero has {hearts} hearts"
    if not hearts and not world.is_reading:
        yield "the hero is about with no hearts"
    if world.is_reading and (play.hero.walker.is_walking or play.hero.charging_since is not None):
        yield "the hero is busy while reading"


def _foe_faults(play: Play) -> Iterator[str]:
    creatures = play.world.creatures
    if creatures.bodies.keys() != creatures.foes.keys() ^ creatures.spits.keys():
        yield "a creature is not exactly one of a foe and a spit"
        return

    beasts = play.beasts()
    for beast in beasts:
        if not play.here.grid.fits(beast.body.x, beast.body.y, RADIUS):
            yield f"{beast.foe.lair} is in a wall at {beast.body.cell}"
        if not 0 < beast.foe.health <= beast.breed.health:
            yield f"{beast.foe.lair} has {beast.foe.health} health"

    if sum(beast.foe.mood.name == "winding" for beast in beasts) > foes.MOST_WINDING:
        yield "too many foes are winding up"
