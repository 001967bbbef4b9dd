"""A scripted player, who sees only the view, follows the marker and gives the first answer."""

from typing import Literal, TypeAlias

from domain.bots import BotTurn
from domain.games.meadows.screens.panel import Panel
from domain.games.meadows.surroundings import GOAL_MARK
from domain.scene.worlds import TILE, Picture, Sprite
from domain.worlds.geometry import COMPASS, distance, heading, turn_between
from domain.worlds.showing import View

# One only resonates, one attacks whatever is after it, and one also steps out of a crust's slam.
Manner: TypeAlias = Literal["lulls", "brawls", "dodges"]

FIGHTING_RANGE, SLAM_RANGE = 3 * TILE, 2200
LOW_HEARTS = 2


def choose(turn: BotTurn[View]) -> str:
    return action_for(turn.view, "dodges")


def action_for(view: View, manner: Manner) -> str:
    panel: Panel = view.panel
    assert view.picture is not None

    if panel.talk and panel.talk.choices:
        return "choose 1"
    if panel.talk or panel.show:
        return "next"
    if panel.page:
        return "close"
    if panel.remedy and panel.hearts <= LOW_HEARTS:
        return "heal"
    return _fight(panel, view.picture, manner) or _go_on(panel, view.picture)


def _fight(panel: Panel, picture: Picture, manner: Manner) -> str | None:
    hunters = _marked(picture, "!", "*")
    if not hunters or _gap(picture, hunters[0]) > FIGHTING_RANGE:
        return None

    if manner == "lulls":
        return None if panel.breath else "resonate"

    foe = hunters[0]
    if manner == "dodges" and foe.look == "crust" and foe.mark == "*":
        away = heading((foe.x, foe.y), picture.centre)
        way = min(COMPASS, key=lambda way: turn_between(COMPASS[way], away))
        return f"move {way}" if _gap(picture, foe) < SLAM_RANGE else "stop"
    return f"approach {foe.id}"


def _go_on(panel: Panel, picture: Picture) -> str:
    if panel.goal is None or not panel.goal.towards:
        return "stop"

    marked = _marked(picture, GOAL_MARK)
    return f"approach {marked[0].id if marked else panel.goal.towards}"


def _marked(picture: Picture, *marks: str) -> list[Sprite]:
    """The nearest first."""
    found = [sprite for sprite in picture.sprites if sprite.mark in marks]
    return sorted(found, key=lambda sprite: _gap(picture, sprite))


def _gap(picture: Picture, sprite: Sprite) -> int:
    return distance(picture.centre, (sprite.x, sprite.y))
