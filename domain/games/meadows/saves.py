"""A save's beginning, and its mending when the content has changed under it."""

from domain.games.meadows.lore.reading import Lore
from domain.games.meadows.lore.soundness import HERO_NAME
from domain.games.meadows.play import Play
from domain.games.meadows.state import RADIUS, Hero, Meadows, Show
from domain.games.meadows.story import open_talk, settle
from domain.games.meadows.travel import arrive, populate
from domain.worlds.entities import Body
from domain.worlds.luck import Luck


def begin(lore: Lore, seed: int) -> Meadows:
    area = lore.numbers.beginning.at.partition("/")[0]
    play = Play(lore, Meadows(luck=Luck(seed), area=area, hero=Hero(body=Body(0, 0), hearts=0)))
    start_over(play)
    settle(play)
    return play.world


def start_over(play: Play) -> None:
    """Only the time played goes on, since the log is stamped with it."""
    world, numbers = play.world, play.numbers
    world.facts, world.news, world.page, world.followed = {}, [], "", ""
    play.hero = world.hero = Hero(body=Body(0, 0), hearts=numbers.hero.hearts)

    arrive(play, numbers.beginning.at)
    open_talk(play, numbers.beginning.talk)


def adapt(lore: Lore, world: Meadows) -> None:
    """Facts that today's content does not know are kept, in case it comes to know them again."""
    has_lost_area = world.area not in lore.areas
    if has_lost_area:
        world.area = lore.numbers.beginning.at.partition("/")[0]

    play = Play(lore, world)
    if has_lost_area:
        arrive(play, lore.numbers.beginning.at)
    elif not _foes_fit(play):
        populate(play)
    play.make_room()

    world.hero.hearts = min(world.hero.hearts, lore.numbers.hero.hearts)
    world.cues = [cue for cue in world.cues if cue.effect in lore.looks.effects]
    known = {"", *lore.numbers.items, *lore.quests}
    world.news = [each for each in world.news if each.subject in known]

    if world.talk and world.talk.node not in lore.talks.get(world.talk.name, ()):
        world.talk = None
    if world.show:
        world.show = _mended(play, world.show)
    settle(play)


def _foes_fit(play: Play) -> bool:
    creatures, lairs = play.world.creatures, play.here.area.lairs
    if any(foe.lair not in lairs for foe in creatures.foes.values()):
        return False
    if any(not play.here.grid.holds(*body.cell) for body in creatures.bodies.values()):
        return False
    return all(
        beast.foe.health <= beast.breed.health and play.here.grid.fits(*beast.body.point, RADIUS)
        for beast in play.beasts()
    )


def _mended(play: Play, show: Show) -> Show | None:
    """One that has been edited starts again, and one that cannot be played here has its effects."""
    steps = play.lore.cutscenes.get(show.name, ())
    places = {"", HERO_NAME, *play.here.area.things}
    if not steps or any(name not in places for step in steps for name in step.places):
        for step in steps:
            play.carry_out(step.do)
        return None

    is_whole = show.length == len(steps) and places.issuperset([*show.moved, show.playing.focus])
    return show if is_whole else Show(name=show.name, length=len(steps))
