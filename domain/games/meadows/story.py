"""Talks and cutscenes. A talk comes before a cutscene that it starts, and that before a page."""

from domain.games.meadows.lore.soundness import HERO_NAME
from domain.games.meadows.play import Play, nearest_open
from domain.games.meadows.state import RADIUS, News, Show, Talk
from domain.games.meadows.travel import arrive
from domain.worlds import dialogue
from domain.worlds.cutscenes import Cutscene
from domain.worlds.dialogue import Node
from domain.worlds.entities import Body
from domain.worlds.geometry import Cell, Point, middle_of

STROLL = 140


class Company:
    """The hero and the things of an area, as a cutscene's actors and places."""

    def __init__(self, play: Play, show: Show) -> None:
        self._play, self._show = play, show

    @property
    def facts(self) -> dict[str, int]:
        return self._play.facts

    def carry_out(self, effects: str) -> None:
        self._play.carry_out(effects)

    def show(self, effect: str, at: str, size: int) -> None:
        self._play.world.cue(effect, self.point_of(at), size=size)

    def lead(self, actor: str, to: str) -> bool:
        body, walker, grid = self._body(actor), self._show.walker, self._play.here.grid
        if not walker.route:
            walker.set_out(grid, body, self._cell_by(to))
        walker.walk(grid, body, STROLL, RADIUS)
        return not walker.route

    def put(self, actor: str, to: str) -> None:
        body = self._body(actor)
        body.x, body.y = middle_of(self._cell_by(to))
        self._show.walker.stop()

    def point_of(self, name: str) -> Point:
        if name == HERO_NAME or name in self._show.moved:
            return self._body(name).point
        return self._play.here.area.things[name].point

    def _cell_by(self, name: str) -> Cell:
        here = self._play.here
        cell = self._play.hero.body.cell if name == HERO_NAME else here.area.things[name].cell
        return nearest_open(here.grid, cell)

    def _body(self, actor: str) -> Body:
        if actor == HERO_NAME:
            return self._play.hero.body
        return self._show.moved.setdefault(actor, Body(*self._play.here.area.things[actor].point))


def open_talk(play: Play, name: str) -> None:
    play.world.talk = Talk(name, dialogue.begin(play.lore.talks[name], play))


def node_of(play: Play, talk: Talk) -> Node:
    return play.lore.talks[talk.name][talk.node]


def steps_of(play: Play, show: Show) -> Cutscene:
    return play.lore.cutscenes[show.name]


def read_on(play: Play, choice: int = 0) -> None:
    world = play.world
    world.news = []
    if talk := world.talk:
        talk.node = dialogue.go_on(play.lore.talks[talk.name], talk.node, play, choice)
        if talk.node == dialogue.END:
            world.talk = None
    elif show := world.show:
        show.playing.go_on(steps_of(play, show), Company(play, show))


def skip_show(play: Play) -> None:
    if show := play.world.show:
        show.playing.skip(steps_of(play, show), Company(play, show))


def run_show(play: Play) -> None:
    show = play.world.show
    if show and not play.world.talk:
        show.playing.advance(steps_of(play, show), Company(play, show))


def settle(play: Play) -> None:
    """Follows every tick and action: starts what is waiting, and clears away what has ended."""
    world, hero = play.world, play.hero
    if (show := world.show) and not world.talk:
        if show.playing.step < 0:
            show.playing.go_on(steps_of(play, show), Company(play, show))
        if show.playing.is_over(steps_of(play, show)):
            world.show = None

    if world.is_reading:
        hero.walker.stop()
        hero.charging_since, hero.lets_go, hero.owes_strike = None, False, False
    elif not hero.hearts:
        hero.hearts = play.numbers.hero.hearts
        arrive(play, play.numbers.beginning.bed)
        play.tell(News("woke"))
