"""The pack with the bank, and the market."""

from collections.abc import Iterator

from domain.games.idle.screens.wording import Wording
from domain.games.idle.view import View
from domain.scene import Menu, MenuItem, Part, Text
from domain.scene.notation import dotted

TRENDS = {1: "▲", 0: "", -1: "▼"}


def stores(words: Wording, view: View) -> Iterator[Part]:
    say = words.say
    packed = [_stored(words, view, "pack", name, count) for name, count in view.pack.items()]
    if view.sundries is not None:
        figure = words.coins(view.sundries)
        packed.insert(
            0, MenuItem("all", say("sundries"), figure=figure, detail=say("sundries-detail"))
        )
    yield Menu(tuple(packed)) if packed else Text(say("pack-empty"), "quiet")

    banked = [_stored(words, view, "bank", name, count) for name, count in view.bank.items()]
    yield Text(say("bank"), "heading")
    yield Menu(tuple(banked)) if banked else Text(say("bank-empty"), "quiet")


def market(words: Wording, view: View) -> Iterator[Part]:
    goods = traded(view)
    yield Menu(tuple(_quote(words, view, name) for name in goods))
    yield Text(words.say("market-help"), "quiet")


def traded(view: View) -> list[str]:
    """What the player holds or can buy, and what their sales have made cheap."""
    return [name for name, item in view.items.items() if item.cost or item.sag or view.held(name)]


def _stored(words: Wording, view: View, place: str, name: str, count: int) -> MenuItem:
    item = view.items.get(name)
    is_kept = item and place == "pack" and item.spare < count
    return MenuItem(
        id=f"{place} {name}",
        label=words.name(name),
        note=f"×{words.number(count)}",
        figure=words.coins(item.price) if item else "",
        badge="★" if is_kept else "",
        detail=dotted(words.effect(name), words.say("kept") if is_kept else ""),
    )


def _quote(words: Wording, view: View, name: str) -> MenuItem:
    say, item = words.say, view.items[name]
    return MenuItem(
        id=f"market {name}",
        label=words.name(name),
        note=say("costs", coins=words.coins(item.cost)) if item.cost else say("fetches"),
        figure=words.coins(item.price),
        badge=TRENDS[item.trend],
        detail=dotted(
            say("drift", percent=f"{item.drift:+}".replace("-", "−")),
            say("sag", percent=str(item.sag)) if item.sag else "",
            words.effect(name),
        ),
    )
