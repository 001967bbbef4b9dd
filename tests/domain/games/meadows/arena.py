"""An open field with foes to be placed at will, and the shipped content to be edited."""

import json
from functools import cache

from domain.content import shipped_content
from domain.games.meadows import GAME, with_content
from domain.worlds.entities import Mood
from domain.worlds.game import checked

SIDE, MIDDLE = 25, 12
WALL = (MIDDLE, MIDDLE - 3)
LAIRS = ("crawler", "crawler-2", "crawler-3", "spitter", "crust", "clot")
PALETTE = "meadows/maps/palette.tsj"


def content_with(*edits):
    """Each edit is a file, a text that it must hold, and what goes in its place."""
    content = shipped_content(GAME.package)
    for file, old, new in edits:
        assert old in content[file]
        content[file] = content[file].replace(old, new)
    return content


def repainted(content, area, tile, *cells):
    file = f"meadows/maps/{area}.tmj"
    saved = json.loads(content[file])
    for x, y in cells:
        saved["layers"][0]["data"][y * saved["width"] + x] = _number_of(tile, content)
    return content | {file: json.dumps(saved)}


def _number_of(tile, content):
    tiles = json.loads(content[PALETTE])["tiles"]
    return next(each["id"] + 1 for each in tiles if each["type"] == tile)


def _named(**values):
    return [{"name": name, "value": value} for name, value in values.items()]


def _field(content):
    places = [("start", "spot"), *((name, name.partition("-")[0]) for name in LAIRS)]
    objects = [
        {"id": number, "name": name, "type": kind, "x": MIDDLE + 0.5, "y": MIDDLE + 0.5}
        for number, (name, kind) in enumerate(places, start=2)
    ]
    way_out = {"id": 1, "type": "hatch", "x": 0, "y": 0, "properties": _named(to="meadows/start")}
    ground = {"type": "tilelayer", "data": [_number_of("ash", content)] * SIDE * SIDE}

    return {
        "orientation": "orthogonal",
        **{"width": SIDE, "height": SIDE, "tilewidth": 1, "tileheight": 1},
        "properties": _named(en="Arena", ru="Арена"),
        "tilesets": [{"firstgid": 1, "source": "palette.tsj"}],
        "layers": [ground, {"type": "objectgroup", "objects": [*objects, way_out]}],
    }


@cache
def _simulation():
    content = content_with(("meadows.toml", "meadows/start", "arena/start"))
    content["meadows/maps/arena.tmj"] = json.dumps(_field(content))
    return checked(with_content(repainted(content, "arena", "boulder", WALL))).world


class Arena:
    """The hero is in the middle, facing east. A foe is given by where it stands from there."""

    def __init__(self, **foes):
        self.simulation = _simulation()
        self.world = self.simulation.begin(1)
        self.act("next", "next")
        self.hero = self.world.hero
        self.hero.body.facing = 0
        self.start = self.hero.body.point

        creatures, self._entities = self.world.creatures, {}
        for entity, foe in list(creatures.foes.items()):
            name = foe.lair.replace("-", "_")
            self._entities[name] = entity
            if name in foes:
                body, (across, down) = creatures.bodies[entity], foes[name]
                body.x, body.y, foe.mood = body.x + across, body.y + down, Mood("asleep")
            else:
                creatures.remove(entity)

    def act(self, *actions):
        for action in actions:
            text = self.simulation.check(self.world, action.split())
            self.simulation.obey(self.world, text.split())
        return self

    def step(self, ticks=1):
        for _ in range(ticks):
            self.simulation.step(self.world)
        return self

    def ticks_until(self, condition):
        for count in range(400):
            if condition():
                return count
            self.step()
        raise AssertionError("it never came about")

    def rouse(self, *names, mood="chasing"):
        for name in names:
            self.foe(name).mood = Mood(mood, self.world.clock)
            self.foe(name).seen = self.world.clock
        return self

    def foe(self, name):
        return self.world.creatures.foes.get(self._entities[name])

    def body(self, name):
        return self.world.creatures.bodies[self._entities[name]]

    def mood(self, name):
        return self.foe(name).mood.name

    def cued(self, effect):
        return [cue.tick for cue in self.world.cues if cue.effect == effect]
