"""The line, the two shops, the way below and the office."""

from collections.abc import Iterator

from domain.games.corpsestarch.book import Book
from domain.games.corpsestarch.economy import MILLI
from domain.games.corpsestarch.offers import Page
from domain.games.corpsestarch.shapes import Needs, Upgrade
from domain.games.corpsestarch.state import HURT
from domain.games.corpsestarch.view import Prospect, View
from domain.games.corpsestarch.wording import duration, effects, name_of, short, short_rate
from domain.messages import Speaker
from domain.scene import Menu, MenuItem, Part, Table, Text
from domain.scene.notation import clock_text, dotted

RECORDS = ("presses", "meals", "quotas", "trips", "whispers", "purges")


def parts(book: Book, view: View, page: Page, say: Speaker) -> Iterator[Part]:
    match page:
        case "line":
            yield from _line(book, view, say)
        case "below":
            yield from _below(book, view, say)
        case "office":
            yield from _office(book, view, say)
        case shop:
            wares = [_upgrade(book, view, each, say) for each in view.offered("buy", shop)]
            yield Text(say(f"heading-{shop}" if wares else "sold-out"), "quiet")
            if wares:
                yield Menu(tuple(wares))


def price_tag(prospect: Prospect, say: Speaker) -> str:
    return say(f"price-{prospect.currency}", amount=short(int(prospect.price), say))


def _line(book: Book, view: View, say: Speaker) -> Iterator[Part]:
    wares = view.offered("buy", "line")
    items = [_producer(book, view, each, say) for each in wares]
    if view.offered("lot", "line"):
        items.append(MenuItem("lot", say("lot"), say(f"lot-{view.lot}"), detail=say("lot-detail")))
    if items:
        yield Menu(tuple(items))

    # The newest producer introduces itself until one is bought.
    strangers = [each.target for each in wares if each.target not in view.counts]
    if strangers and not view.away:
        newest = book.producers[max(strangers, key=view.known.index)]
        yield Text(f"{name_of(book, newest.id, say)}. {newest.text.said(say.language)}", "quiet")


def _producer(book: Book, view: View, ware: Prospect, say: Speaker) -> MenuItem:
    gain = say(f"each-{ware.makes}", amount=short_rate(int(ware.each), say))
    owned = view.counts.get(ware.target, 0)
    return MenuItem(
        id=ware.action,
        label=name_of(book, ware.target, say),
        note=f"{owned} × {gain}",
        progress=_saved_up(view, ware),
        figure=price_tag(ware, say),
        badge=f"×{ware.count}" if ware.count > 1 else "",
        detail=effects(book, book.producers[ware.target], say),
    )


def _upgrade(book: Book, view: View, ware: Prospect, say: Speaker) -> MenuItem:
    upgrade = book.upgrades[ware.target]
    return MenuItem(
        id=ware.action,
        label=name_of(book, ware.target, say),
        note=effects(book, upgrade, say),
        progress=_saved_up(view, ware),
        figure=price_tag(ware, say),
        detail=_place_on_the_body(book, view, upgrade, say),
    )


def _place_on_the_body(book: Book, view: View, gear: Upgrade, say: Speaker) -> str:
    if gear.slot is None:
        return ""

    slot = say(f"slot-{gear.slot}")
    if worn := book.upgrades.get(view.worn.get(gear.slot, "")):
        name, what = name_of(book, worn.id, say), effects(book, worn, say)
        return say("gear-instead", slot=slot, name=name, what=what)
    return slot


def _saved_up(view: View, ware: Prospect) -> float:
    purse = view.purses.get(ware.currency)
    stock, price = int(purse.stock) if purse else 0, int(ware.price)
    return 1 if stock >= price else stock * 100 // price / 100


def _below(book: Book, view: View, say: Speaker) -> Iterator[Part]:
    stats = [f"{say(f'stat-{name}')} {value}" for name, value in view.stats.items()]
    yield Text(dotted(*stats), "heading")
    if view.worn:
        yield Text(", ".join(name_of(book, name, say) for name in view.worn.values()), "quiet")

    items = [_expedition(book, view, trip, say) for trip in view.offered("go", "below")]
    for spare in view.offered("wear", "below"):
        gear = book.upgrades[spare.target]
        label = say("spare", name=name_of(book, gear.id, say))
        detail = _place_on_the_body(book, view, gear, say)
        items.append(MenuItem(spare.action, label, effects(book, gear, say), detail=detail))
    if items:
        yield Menu(tuple(items))
    yield Text(say(f"below-{_way_below(book, view)}"), "quiet")


def _way_below(book: Book, view: View) -> str:
    if book.expeditions.keys() & view.callers:
        return "arrived"
    if book.expeditions.keys() & view.timers:
        return "travelling"
    return "healing" if HURT in view.timers else "open"


def _expedition(book: Book, view: View, trip: Prospect, say: Speaker) -> MenuItem:
    place = book.expeditions[trip.target]
    tests = [f"{say(f'stat-{stat}')} {chance}%" for stat, chance in trip.odds.items()]
    return MenuItem(
        id=trip.action,
        label=name_of(book, place.id, say),
        note=", ".join(tests),
        figure=clock_text(trip.seconds * MILLI),
        badge="✓" if place.id in view.marks else "",
        detail=place.rumour.said(say.language),
    )


def _office(book: Book, view: View, say: Speaker) -> Iterator[Part]:
    rows = [
        (say("record-shift"), say.tell(duration(view.shift_millis))),
        (say("record-made"), short(int(view.made), say)),
    ]
    counted = [name for name in RECORDS if view.counts.get(name)]
    rows += [(say(f"record-{name}"), short(view.counts[name], say)) for name in counted]
    if view.endings:
        rows.append((say("record-endings"), ", ".join(say(f"path-{end}") for end in view.endings)))

    yield Text(say("heading-office"), "quiet")
    yield Table(("", ""), tuple(rows))
    for finale in book.upgrades.values():
        is_ahead = finale.summons and finale.id not in view.known and not finale.retired
        if is_ahead and set(finale.needs.has) <= set(view.marks):
            name = name_of(book, finale.id, say)
            yield Text(say("goal", name=name, needs=_still_needed(book, view, finale.needs, say)))
    if view.suspicion or "quota" in view.known:
        yield Text(say("office-notice"), "quiet")
    yield Menu((MenuItem("reset", say("do-reset")),))


def _still_needed(book: Book, view: View, needs: Needs, say: Speaker) -> str:
    def label(name: str) -> str:
        return say(f"record-{name}") if name in RECORDS else name_of(book, name, say)

    counts = needs.count.items()
    return ", ".join(f"{label(name)} {view.counts.get(name, 0)}/{least}" for name, least in counts)
