"""The journal: what just happened, and why a number changed."""

from domain.games.corpsestarch import events
from domain.games.corpsestarch.book import Book
from domain.games.corpsestarch.events import Change, StarchEvent
from domain.games.corpsestarch.shapes import Feature
from domain.games.corpsestarch.state import FED, HURT
from domain.games.corpsestarch.wording import changes, duration, name_of, short
from domain.messages import Speaker
from domain.scene.notation import spaced
from domain.stage import Stage

TIMER_NEWS = {FED: "log-hungry", HURT: "log-healed"}


def narrate(book: Book, event: StarchEvent, stage: Stage) -> str | None:
    say = stage.say
    match event:
        case events.Begun():
            return say("log-begun")
        case events.Returned(_, millis, bars, favour):
            made = _aside(book, Change(bars, favour), say)
            return spaced([say("log-returned", time=duration(millis)), made])
        case events.Revealed(_, name) if isinstance(entry := book.entries.get(name), Feature):
            return entry.text.said(say.language)
        case events.Revealed(_, name):
            return say("log-new", name=name_of(book, name, say))
        case events.Expired(_, timer) if timer in TIMER_NEWS:
            return say(TIMER_NEWS[timer])
        case events.QuotaSet(_, bars):
            return say("log-quota", amount=short(bars, say))
        case events.Bought(_, ware, change):
            return _purchase(book, ware, change, say)

    if isinstance(event, events.Changing) and (headline := _headline(book, event, say)):
        return spaced([headline, _aside(book, event.change, say)])
    return None


def _headline(book: Book, event: events.Changing, say: Speaker) -> str | None:
    match event:
        case events.Ate():
            return say("log-ate")
        case events.Delivered():
            return say("log-delivered")
        case events.QuotaDue(_, met):
            return say("log-collected" if met else "log-missed")
        case events.Wore(_, gear):
            return say("log-wore", name=name_of(book, gear, say))
        case events.SetOut(_, place):
            return say("log-set-out", name=name_of(book, place, say))
        case events.Knocked(_, caller):
            key = "log-arrived" if caller in book.expeditions else "log-knocked"
            return say(key, name=name_of(book, caller, say))
        case events.Answered(ending=ending) if ending:
            return say(f"ending-{ending}")
        case events.Answered():
            return _answered(book, event, say)
    return None


def _answered(book: Book, event: events.Answered, say: Speaker) -> str:
    name, caller = name_of(book, event.caller, say), book.callers.get(event.caller)
    if not event.won:
        return say("log-failed", name=name)
    if caller is None or event.choice > len(caller.choices):
        return say("log-settled", name=name)

    choice = caller.choices[event.choice - 1].label.said(say.language)
    return say("log-answered", name=name, choice=choice)


def _purchase(book: Book, ware: str, change: Change, say: Speaker) -> str:
    name = name_of(book, ware, say)
    if ware in change.counts:
        return say("log-built", name=name, count=str(change.counts[ware]))

    entry = book.entries.get(ware)
    text = entry.text.said(say.language) if entry else ""
    return spaced([f"{name}.", text, _aside(book, Change(counts=change.counts), say)])


def _aside(book: Book, change: Change, say: Speaker) -> str:
    told = changes(book, change, say)
    return f"({told})" if told else ""
