"""The frame around every page: counters, gauges, the prompt and the buttons."""

from collections.abc import Iterator

from domain.games.corpsestarch import door, pages
from domain.games.corpsestarch.book import Book
from domain.games.corpsestarch.economy import MILLI
from domain.games.corpsestarch.events import Change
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
from domain.scene import Column, Counter, Meter, Move, Part, Scene, Text, Timer
from domain.stage import Stage

# No other action begins with these letters, so all can still be typed.
KEYS = {"press": "p", "eat": "e", "deliver": "d"}
PICKED = ("buy", "go", "wear", "choose", "continue", "reset")
ALARMING_SUSPICION = 75


def scene(book: Book, view: View, stage: Stage) -> Scene:
    say = stage.say
    counters = [_counter(view, currency, say) for currency in view.purses]
    page = door.parts(book, view, say) if view.page == "door" else pages.parts(book, view, say)
    return Scene(
        table=Column((*counters, *_summary(book, view, say), *page)),
        prompt=_prompt(book, view, say),
        side=tuple(_gauges(book, view, say)),
        moves=tuple(_move(book, view, action, stage) for action in stage.legal),
    )


def _counter(view: View, currency: Currency, say: Speaker) -> Counter:
    purse = view.purses[currency]
    rate = int(purse.rate)
    notes = [say("a-second", amount=short_rate(rate, say))] if rate else []
    if int(purse.a_press) > (currency == "bars"):
        notes.append(say("a-press", amount=short(int(purse.a_press), say)))

    stock = int(purse.stock) + purse.millionths / WHOLE
    return Counter(say(currency), stock, rate / MILLI, SUFFIXES, " · ".join(notes))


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
    if view.page == "reset":
        return say("prompt-reset")
    if view.page == "door" and (view.answer or view.callers):
        return say("prompt-continue" if view.answer else "prompt-choose")
    if view.away:
        return say("prompt-away")
    if view.callers:
        caller = book.callers[view.callers[0]]
        key = "prompt-arrived" if caller.id in book.expeditions else "prompt-caller"
        return say(
            "prompt-official" if caller.official else key, name=name_of(book, caller.id, say)
        )
    return say(f"prompt-{_advice(book, view)}")


def _advice(book: Book, view: View) -> str:
    if view.suspicion >= ALARMING_SUSPICION:
        return "suspect"
    if view.page == "below" and not any(trip.ready for trip in view.offered("go", "below")):
        return "travelling" if book.expeditions.keys() & view.timers else "healing"
    if view.page in ("works", "trader") and not _has_business(view, view.page):
        return "saving"
    if view.page != "line":
        return view.page
    if any(meal.ready for meal in view.offered("eat")):
        return "hungry"
    if not view.offered("buy", "line"):
        return "start"
    return "line" if _has_business(view, "line") else "saving"


def _move(book: Book, view: View, action: str, stage: Stage) -> Move:
    verb, _, target = action.partition(" ")
    if verb in PICKED:
        return Move(action, path=(action,))
    if verb == "lot":
        return Move(action, path=(verb,), label=stage.say(f"lot-{target}"))
    if verb == "open":
        return Move(action, label=_page_label(book, view, target, stage.say))

    repeats = book.numbers.pressing.burst if verb == "press" else 0
    return Move(action, label=stage.button(action).label, key=KEYS.get(verb, ""), repeats=repeats)


def _page_label(book: Book, view: View, page: str, say: Speaker) -> str:
    if page == "door" and view.page != "door" and view.callers:
        return say("page-arrival" if view.callers[0] in book.expeditions else "page-door") + "!"
    return say(f"page-{page}") + ("•" if _has_business(view, page) else "")


def _has_business(view: View, page: str) -> bool:
    return any(each.ready for each in [*view.offered("buy", page), *view.offered("go", page)])
