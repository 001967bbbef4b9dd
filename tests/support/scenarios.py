"""Scenario files: a world played through ordinary actions, with what must be true on the way.

A line is an action, or one of these. `#` starts a comment.

    expect CLAIM                 true now
    until CLAIM [within TICKS]   steps until it is true
    repeat ACTION until CLAIM    sends the action every few ticks, whenever it is accepted
    refused KEY: ACTION          refused with that message
    include FILE                 another scenario, by its path from this one
    slot N                       leaves this save, and opens that one from its stored log
    seed TEXT                    only as the first line

A claim is `PATH OP VALUE`, with one of == != < <= > >= has lacks, and JSON or a bare word. A path
leads into the panel, as in `bag.flowers`, where a missing key is 0. It may also start with:

    tick, camera, x, y           x and y are the hero's tile
    seen.LOOK                    how many such sprites are in view
    nearest.LOOK                 one of them: its x, y, pose, mark, health and distance
    marked.LOOK                  the marks of all of them, as one text
    cued.EFFECT                  how often that has been cued in the last second
    ground.X.Y                   a tile's character
"""

import json
import operator
from collections import Counter
from contextlib import suppress

from msgspec.structs import asdict

from domain.match.codec import decode_event, encode
from domain.match.pausing import PAUSE
from domain.match.state import fold
from domain.refusal import Refusal
from domain.scene.worlds import TILE
from domain.worlds.game import checked
from domain.worlds.geometry import distance
from server.replay.changes import plain
from tests.support.rules import Table

PATIENCE_TICKS = 1200
STRIDE = 2

COMPARISONS = {
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "has": operator.contains,
    "lacks": lambda whole, part: part not in whole,
}


def scenarios_in(folder):
    return sorted(folder.glob("*.txt"))


def play_scenario(game, path):
    """Invariants are checked on every tick. Gives the table as the scenario left it."""
    first = next(text for _, text in _lines(path))
    seed = first.removeprefix("seed ") if first.startswith("seed ") else "scenario"
    saves = Saves(checked(game), seed)
    _play(saves, path)
    return saves.table


class Saves:
    def __init__(self, game, seed):
        self.table = Table(game, seed=seed, manual=True)
        self._tables, self._seed = {1: self.table}, seed

    def open(self, slot):
        game = self.table.game
        self.table.switch(PAUSE)
        if slot not in self._tables:
            self._tables[slot] = Table(game, seed=self._seed, manual=True, slot=slot)

        self.table = self._tables[slot]
        stored = [encode(entry.event) for entry in self.table.entries]
        self.table.match = fold(game, [decode_event(game, each) for each in stored], None)


def _lines(path):
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), start=1):
        if text := line.partition("#")[0].strip():
            yield number, text


def _play(saves, path):
    for number, text in _lines(path):
        try:
            _carry_out(saves, path, text)
        except (AssertionError, Refusal) as error:
            raise AssertionError(f"{path.name}:{number}: {text}\n{error}") from error


def _carry_out(saves, path, text):
    table = saves.table
    verb, _, rest = text.partition(" ")
    match verb:
        case "seed":
            pass
        case "include":
            _play(saves, path.parent / rest)
        case "slot":
            saves.open(int(rest))
        case "expect":
            _wait_for(table, f"{rest} within 0")
        case "until":
            _wait_for(table, rest)
        case "repeat":
            action, _, claim = rest.partition(" until ")
            _wait_for(table, claim, action)
        case "refused":
            key, _, action = rest.partition(": ")
            assert table.refusal(0, action) == key
        case _:
            table.act(0, text)


def _wait_for(table, text, action=None):
    claim, _, patience = text.partition(" within ")
    path, comparison, written = claim.split(maxsplit=2)
    wanted = written
    with suppress(ValueError):
        wanted = json.loads(written)

    deadline = table.state.tick + int(patience or PATIENCE_TICKS)
    while not COMPARISONS[comparison](found := _fact(table.view(0), path), wanted):
        assert table.state.tick < deadline, f"{path} is {found!r} at tick {table.state.tick}"
        if action:
            with suppress(Refusal):
                table.act(0, action)
        table.act(0, f"step {STRIDE}")


def _fact(view, path):
    first, *rest = path.split(".")
    if first in view.panel.__struct_fields__:
        value = plain(getattr(view.panel, first))
    else:
        value = _sight(view, first)

    for name in rest:
        value = value[int(name)] if isinstance(value, list) else (value or {}).get(name, 0)
    return value


def _sight(view, name):
    picture = view.picture
    hero = next((each for each in picture.sprites if each.id == picture.camera.hero), None)
    match name:
        case "x" | "y":
            return getattr(hero, name) // TILE
        case "seen":
            return Counter(sprite.look for sprite in picture.sprites)
        case "cued":
            return Counter(cue.effect for cue in picture.cues)
        case "marked":
            return _marks(picture)
        case "nearest":
            return _nearest(picture, (hero.x, hero.y))
        case "ground":
            return _ground(picture)
    return {"tick": view.tick, "camera": plain(picture.camera)}[name]


def _marks(picture):
    marks = {}
    for sprite in picture.sprites:
        marks[sprite.look] = marks.get(sprite.look, "") + sprite.mark
    return marks


def _nearest(picture, origin):
    found = {}
    for sprite in sorted(picture.sprites, key=lambda each: distance(origin, (each.x, each.y))):
        facts = asdict(sprite) | {"x": sprite.x // TILE, "y": sprite.y // TILE}
        found.setdefault(sprite.look, facts | {"distance": distance(origin, (sprite.x, sprite.y))})
    return found


def _ground(picture):
    columns = enumerate(zip(*picture.ground, strict=True), start=picture.left)
    return {
        str(x): {str(y): tile for y, tile in enumerate(column, start=picture.top)}
        for x, column in columns
    }
