"""Every action that the player may send."""

from collections.abc import Iterator

from domain.actions import Range
from domain.games.idle.view import View


def legal_actions(view: View) -> list[str]:
    return [*_advances(view), *_work(view), *_dealings(view), "collect"]


def _advances(view: View) -> Iterator[str]:
    yield from (f"claim {quest}" for quest in view.claimable)
    yield from (f"upgrade {upgrade}" for upgrade in view.affordable)
    yield from (f"learn {perk}" for perk in view.learnable)
    if view.can_prestige:
        yield "prestige"


def _work(view: View) -> Iterator[str]:
    for name, task in view.tasks.items():
        if not task.obstacle:
            yield f"{task.kind} {name}"
            yield from _up_to(f"craft {name}", task.lasts if task.inputs else None)

    yield from (f"go {zone}" for zone in view.zones if zone != view.zone)
    if view.activity:
        yield "stop"


def _dealings(view: View) -> Iterator[str]:
    if view.sundries is not None:
        yield from ("sell all", "deposit all")

    room = view.room
    for name, item in view.items.items():
        yield from _up_to(f"sell {name}", view.held(name))
        yield from _up_to(f"buy {name}", item.cost and min(view.coins // item.cost, room))
        if item.can_use:
            yield f"use {name}"

    for name, count in view.pack.items():
        yield from _up_to(f"deposit {name}", count)
    for name, count in view.bank.items():
        yield from _up_to(f"withdraw {name}", min(count, room))


def _up_to(verb: str, most: int | None) -> Iterator[str]:
    if most:
        yield str(Range(verb, 1, most))
