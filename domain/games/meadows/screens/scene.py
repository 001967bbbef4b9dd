"""The status at the side, the prompt and the buttons."""

from collections.abc import Iterator
from math import ceil

from msgspec.structs import replace

from domain.games.meadows.lore.reading import Lore
from domain.games.meadows.screens.pages import Overlay, overlay
from domain.games.meadows.screens.panel import Panel
from domain.games.meadows.screens.voice import Voice
from domain.games.meadows.surroundings import GOAL_MARK
from domain.messages import Speaker
from domain.scene import Column, Meter, Move, Part, Scene, Text
from domain.stage import Stage

LONGEST_PROMPT = 78


def scene(lore: Lore, panel: Panel, stage: Stage) -> Scene:
    voice = Voice(lore, stage.say)
    table, advice, moves = overlay(voice, panel) or _roaming(voice, panel)
    return Scene(table, _news(voice, panel) or advice, tuple(_side(voice, panel)), moves)


def summary(lore: Lore, panel: Panel, say: Speaker) -> str:
    voice = Voice(lore, say)
    done = len(panel.quests) - len(panel.open_quests)
    area = voice.of(lore.areas[panel.area].name)
    return say("summary", area=area, done=done, all=len(lore.quests))


def _roaming(voice: Voice, panel: Panel) -> Overlay:
    say = voice.say
    moves = [
        Move("use", label=say("do-use"), key="e"),
        Move("strike", label=say("do-strike"), key="space"),
        Move("resonate", label=say("do-resonate"), key="r", hold=("charge", "release")),
        Move("bag", label=say("do-bag"), key="b"),
    ]
    if panel.has_journal:
        moves.append(Move("book", label=say("do-book"), key="j"))
    if panel.remedy:
        moves.append(Move("heal", label=say("do-heal"), key="f"))
    return Overlay(Column(()), _advice(voice, panel), tuple(moves))


def _advice(voice: Voice, panel: Panel) -> str:
    if panel.weather != "calm":
        return voice.say(f"weather-{panel.weather}")
    if panel.near:
        verb = voice.lore.looks.sprites[panel.near].verb
        return voice.say("prompt-near", name=voice.look(panel.near), verb=verb)
    return voice.goal(panel.goal)


def _news(voice: Voice, panel: Panel) -> str:
    """As much of the latest as fits."""
    lines = voice.news(panel.news)
    while len(lines) > 1 and len(" ".join(lines)) > LONGEST_PROMPT:
        del lines[0]
    return " ".join(lines)


def _side(voice: Voice, panel: Panel) -> Iterator[Part]:
    say, numbers = voice.say, voice.lore.numbers
    yield Text(voice.of(voice.lore.areas[panel.area].name), "heading")

    left, whole = panel.hearts, numbers.hero.hearts
    hearts = "♥" * left + "♡" * (whole - left)
    yield Meter(say("hearts"), left, whole, is_warning=left <= 1, figure=hearts)
    yield _breath(voice, panel)

    money = [name for name, item in numbers.items.items() if item.in_prices]
    yield Text(" · ".join(f"{voice.item(name)} {panel.bag.get(name, 0)}" for name in money))

    if panel.show:
        return

    yield Text(voice.goal(panel.goal))
    if panel.goal and panel.goal.towards:
        yield Text(f"{GOAL_MARK} {voice.look(panel.goal.towards)}", "quiet")
    if left == 1 and panel.remedy:
        yield Text(say("low-hearts"), "alarm")


def _breath(voice: Voice, panel: Panel) -> Meter:
    whole = max(ceil(voice.lore.numbers.resonance.cooldown / 1000), 1)
    figure = voice.say("breath", seconds=panel.breath)
    meter = Meter(voice.say("do-resonate"), max(whole - panel.breath, 0), whole, figure=figure)
    if panel.talk or panel.show or panel.page:
        return meter
    return replace(meter, goal=whole, millis=1000 * panel.breath)
