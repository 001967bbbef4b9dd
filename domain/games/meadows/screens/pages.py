"""What lies over the picture. In each, Enter alone picks the harmless thing or the way on."""

from collections.abc import Sequence
from typing import NamedTuple

from domain.content import Words
from domain.games.meadows.screens.panel import Panel, Saying, Watching
from domain.games.meadows.screens.voice import Voice
from domain.scene import Column, Menu, MenuItem, Move, Part, Table, Text


class Overlay(NamedTuple):
    table: Column
    prompt: str
    moves: tuple[Move, ...]


class Option(NamedTuple):
    action: str
    label: str
    key: str = ""
    note: str = ""
    figure: str = ""
    is_open: bool = True


def overlay(voice: Voice, panel: Panel) -> Overlay | None:
    if panel.talk:
        return _talk(voice, panel.talk)
    if panel.show:
        return _show(voice, panel.show)

    pages = {"bag": _bag, "book": _book, "shop": _shop, "restart": _restart}
    return pages[panel.page](voice, panel) if panel.page else None


def _talk(voice: Voice, talk: Saying) -> Overlay:
    node = voice.lore.talks[talk.name][talk.node]
    speech = _speech(voice, node.speaker, node)
    if not talk.choices:
        return _with_menu(speech, [_next(voice)], voice.say("prompt-next"))

    options = [
        Option(f"choose {number}", f"{number}. {voice.of(node.choices[at])}", _digit(number))
        for number, at in enumerate(talk.choices, start=1)
    ]
    return _with_menu(speech, options, voice.say("prompt-choose"))


def _show(voice: Voice, show: Watching) -> Overlay:
    step = voice.lore.cutscenes[show.name][show.step]
    skip = Move("skip", label=voice.say("do-skip"), key="x")
    if step.line is None:
        hurry = Move("next", label=voice.say("do-next"), key="e")
        return Overlay(Column(()), voice.say("prompt-watch"), (hurry, skip))

    speech = _speech(voice, step.speaker, step.line)
    table, prompt, moves = _with_menu(speech, [_next(voice)], voice.say("prompt-next"))
    return Overlay(table, prompt, (*moves, skip))


def _bag(voice: Voice, panel: Panel) -> Overlay:
    say, items = voice.say, voice.lore.numbers.items
    rows = tuple(
        (voice.item(name, count), voice.of(items[name].about)) for name, count in panel.bag.items()
    )
    contents = Table((say("do-bag"), ""), rows) if rows else Text(say("bag-empty"), "quiet")

    options = [Option("close", say("do-close"), "b")]
    if panel.remedy:
        options.append(Option("heal", say("do-heal"), "f", voice.item(panel.remedy)))
    options.append(Option("restart", say("do-restart")))
    return _with_menu([contents], options, say("prompt-paused"))


def _book(voice: Voice, panel: Panel) -> Overlay:
    say = voice.say
    parts, options = [], [Option("close", say("do-close"), "j")]
    for name, reached in panel.quests.items():
        quest, is_open = voice.lore.quests[name], name in panel.open_quests
        title = voice.of(quest.name)
        parts.append(Text(title if is_open else f"{title} ✓", "heading"))
        parts.append(Text(voice.of(quest.stage(reached).entry), "plain" if is_open else "quiet"))

        if is_open:
            figure = "▼" if panel.goal and panel.goal.quest == name else ""
            label = say("do-follow", quest=title)
            options.append(Option(f"follow {name}", label, _digit(len(options)), figure=figure))
    return _with_menu(parts, options, say("prompt-book"))


def _shop(voice: Voice, panel: Panel) -> Overlay:
    say, numbers = voice.say, voice.lore.numbers
    options = [Option("close", say("do-close"), "x")]
    for number, (name, ware) in enumerate(numbers.wares.items(), start=1):
        is_full = panel.bag.get(name, 0) + ware.count > ware.most
        option = Option(
            f"buy {name}",
            f"{number}. {voice.item(name, ware.count)}",
            _digit(number),
            note=voice.of(numbers.items[name].about),
            figure=say("ware-owned") if is_full else voice.price(ware.price),
            is_open=name in panel.affordable,
        )
        options.append(option)
    return _with_menu([Text(say("shop"), "heading")], options, say("prompt-shop"))


def _restart(voice: Voice, panel: Panel) -> Overlay:
    say = voice.say
    options = [Option("close", say("do-keep"), "x"), Option("confirm", say("do-confirm"))]
    return _with_menu([Text(say("restart-warning"), "alarm")], options, say("prompt-paused"))


def _speech(voice: Voice, speaker: str, words: Words) -> list[Text]:
    if not speaker:
        return [Text(voice.of(words), "voice")]
    return [Text(voice.look(speaker), "heading"), Text(voice.of(words))]


def _next(voice: Voice) -> Option:
    return Option("next", voice.say("do-next"), "e")


def _digit(number: int) -> str:
    return str(number) if number < 10 else ""


def _with_menu(above: Sequence[Part], options: list[Option], prompt: str) -> Overlay:
    items = (MenuItem(each.action, each.label, each.note, figure=each.figure) for each in options)
    parts = (*above, Menu(tuple(items)))
    moves = (
        Move(each.action, (each.action,), each.label, key=each.key)
        for each in options
        if each.is_open
    )
    return Overlay(Column(parts), prompt, tuple(moves))
