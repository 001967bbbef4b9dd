"""Scenario files: a world played through ordinary actions, with what must be true on the way.

A line is an action, or one of these. `#` starts a comment.

    expect CLAIM                 true now
    until CLAIM [within TICKS]   steps until it is true
    repeat ACTION until CLAIM    sends the action every few ticks, whenever it is accepted
    refused KEY: ACTION          refused with that message
    include FILE                 another scenario, from the same folder
    seed TEXT                    only as the first line

A claim is `PATH OP VALUE`, with one of == != < <= > >= has lacks, and JSON or a bare word. A path
leads into the panel, as in `bag.flowers`, where a missing key is 0. It may also start with `tick`,
`camera`, `x` or `y` (the hero's tile), or `seen.LOOK` (how many such sprites are in view).
"""

import json
import operator
from collections import Counter
from contextlib import suppress

from domain.refusal import Refusal
from domain.scene.worlds import TILE
from domain.worlds.game import checked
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
    table = Table(checked(game), seed=seed, manual=True)
    _play(table, path)
    return table


def _lines(path):
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), start=1):
        if text := line.partition("#")[0].strip():
            yield number, text


def _play(table, path):
    for number, text in _lines(path):
        try:
            _carry_out(table, path, text)
        except (AssertionError, Refusal) as error:
            raise AssertionError(f"{path.name}:{number}: {text}\n{error}") from error


def _carry_out(table, path, text):
    verb, _, rest = text.partition(" ")
    match verb:
        case "seed":
            pass
        case "include":
            _play(table, path.with_name(rest))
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
    picture = view.picture
    hero = next((each for each in picture.sprites if each.id == picture.camera.hero), None)
    value = plain(view.panel) | {"tick": view.tick, "camera": plain(picture.camera)}
    value["seen"] = Counter(sprite.look for sprite in picture.sprites)
    if hero:
        value |= {"x": hero.x // TILE, "y": hero.y // TILE}

    first, *rest = path.split(".")
    value = value[first]
    for name in rest:
        value = value[int(name)] if isinstance(value, list) else value.get(name, 0)
    return value
