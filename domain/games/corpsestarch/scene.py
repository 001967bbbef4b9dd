"""The frame around every page: counters, gauges, the prompt and the buttons."""

from collections.abc import Iterator
from typing import get_args

from domain.games.corpsestarch import door, pages
from domain.games.corpsestarch.book import Book
from domain.games.corpsestarch.economy import MILLI
from domain.games.corpsestarch.events import Change
from domain.games.corpsestarch.offers import Page
from domain.games.corpsestarch.shapes import Currency
from domain.games.corpsestarch.state import FED, HURT, MOST_SUSPICION, QUOTA, WHOLE
from domain.games.corpsestarch.view import View
from domain.games.corpsestarch.wording import (
    SUFFIXES,
    changes,
    duration,
    name_of,
    short,
    short_rate,
)
from domain.messages import Speaker
from domain.scene import Column, Counter, Meter, Move, Part, Scene, Tab, Tabs, Text, Timer
from domain.scene.notation import dotted
from domain.stage import Stage

# No other action begins with these letters or with P, so all can still be typed.
CHORE_KEYS = {"eat": "e", "deliver": "d"}
PICKED = ("buy", "go", "wear", "choose", "continue", "reset")
ALARMING_SUSPICION = 75
QUOTAS_TO_LEARN = 2


def scene(book: Book, view: View, stage: Stage) -> Scene:
    say = stage.say
    counters = [_counter(view, currency, say) for currency in view.purses]
    return Scene(
        table=Column((*counters, *_summary(book, view, say), *_pages(book, view, say))),
        prompt=_prompt(book, view, say),
        side=tuple(_gauges(book, view, say)),
        moves=tuple(_move(book, view, action, say) for action in stage.legal),
    )


def _pages(book: Book, view: View, say: Speaker) -> Iterator[Part]:
    found = _pages_found(book, view)
    if view.is_asked_to_reset:
        yield Text(say("reset-warning"), "voice")
    elif found == ["line"]:
        yield from pages.parts(book, view, "line", say)
    else:
        yield Tabs("plant", tuple(_tab(book, view, page, say) for page in found))


def _pages_found(book: Book, view: View) -> list[Page]:
    """A page that has once appeared stays, even with nothing on it."""
    found: set[str | None] = {"line", *(prospect.page for prospect in view.prospects)}
    found |= {book.upgrades[name].source for name in view.known if name in book.upgrades}
    if view.answer or not book.callers.keys().isdisjoint(view.known):
        found.add("door")
    return [page for page in get_args(Page) if page in found]


def _tab(book: Book, view: View, page: Page, say: Speaker) -> Tab:
    if page == "door":
        parts, badge = door.parts(book, view, say), "!" if view.callers else ""
    else:
        parts, badge = pages.parts(book, view, page, say), "•" if _has_business(view, page) else ""
    return Tab(page, say(f"page-{page}"), Column(tuple(parts)), badge)


def _has_business(view: View, page: str) -> bool:
    """One more of a producer is nearly always in reach, so only the first of a kind counts."""
    prospects = [*view.offered("buy", page), *view.offered("go", page)]
    return any(each.ready and each.target not in view.counts for each in prospects)


def _counter(view: View, currency: Currency, say: Speaker) -> Counter:
    purse = view.purses[currency]
    rate = int(purse.rate)
    notes = [say("a-second", amount=short_rate(rate, say))] if rate else []
    if int(purse.a_press) > (currency == "bars"):
        notes.append(say("a-press", amount=short(int(purse.a_press), say)))

    stock = int(purse.stock) + purse.millionths / WHOLE
    return Counter(say(currency), stock, rate / MILLI, SUFFIXES, dotted(*notes))


def _summary(book: Book, view: View, say: Speaker) -> Iterator[Part]:
    if view.away and (made := Change(int(view.away.bars), int(view.away.favour))) != Change():
        time = duration(view.away.millis)
        yield Text(say("away", time=time, made=changes(book, made, say)), "heading")


def _gauges(book: Book, view: View, say: Speaker) -> Iterator[Part]:
    if view.known:
        yield Text(say("plant"), "heading")
    if view.suspicion or "quota" in view.known:
        yield Meter(say("suspicion"), view.suspicion, MOST_SUSPICION, is_warning=True)

    labels = {
        QUOTA: say("timer-quota", amount=short(int(view.quota), say)),
        FED: say("timer-fed", boost=str(view.meal_boost)),
        HURT: say("timer-hurt"),
    }
    if view.quota == "0":
        labels[QUOTA] = say("timer-next-quota")
    labels |= dict.fromkeys(book.expeditions, say("timer-trip"))

    for name, label in labels.items():
        if name in view.timers:
            yield Timer(label, view.timers[name], 0 if view.away else -1)


def _prompt(book: Book, view: View, say: Speaker) -> str:
    if view.is_asked_to_reset:
        return say("prompt-reset")
    if officials := [name for name in view.callers if book.callers[name].official]:
        return say("prompt-official", name=name_of(book, officials[0], say))
    if view.away:
        return say("prompt-away")
    if view.callers:
        key = "prompt-arrived" if view.callers[0] in book.expeditions else "prompt-caller"
        return say(key, name=name_of(book, view.callers[0], say))
    return say(f"prompt-{_advice(view)}")


def _advice(view: View) -> str:
    if view.suspicion >= ALARMING_SUSPICION:
        return "suspect"
    if view.quota != "0" and view.counts.get("quotas", 0) < QUOTAS_TO_LEARN:
        return "quota"
    if any(meal.ready for meal in view.offered("eat")):
        return "hungry"
    if not view.offered("buy", "line"):
        return "start"

    for page in ("works", "trader", "below"):
        if _has_business(view, page):
            return page
    return "line" if any(ware.ready for ware in view.offered("buy", "line")) else "saving"


def _move(book: Book, view: View, action: str, say: Speaker) -> Move:
    verb, _, target = action.partition(" ")
    if verb in PICKED:
        return Move(action, path=(action,))
    if verb == "lot":
        return Move(action, path=(verb,), label=say(f"lot-{target}"))
    if verb == "press":
        return Move(action, label=say("do-press"), key="p", repeats=book.numbers.pressing.burst)
    if verb in CHORE_KEYS:
        label = say(f"do-{verb}", price=pages.price_tag(view.offered(verb)[0], say))
        return Move(action, label=label, key=CHORE_KEYS[verb])
    return Move(action, label=say(f"do-{verb}"))
