"""What a commander does with their own vessels: places, orders, relics and items."""

from msgspec.structs import replace

from domain.games.guild import events, grid, satchel
from domain.games.guild.book import Book
from domain.games.guild.naming import with_rank
from domain.games.guild.run import Relic, Run
from domain.games.guild.steps import Step
from domain.refusal import illegal, require
from domain.text import quoted
from domain.tuples import without
from domain.units import Seat

VERBS = ("place", "order", "give", "stow")


def legal(book: Book, run: Run, step: Step, seat: Seat) -> list[str]:
    actions = []
    for slot in run.party.slots_of(seat):
        targets = {"place": _squares(run, slot) if step.allows_placing else []}
        if step.allows_refits:
            targets["order"] = _presets(book, run, slot)
            targets["give"] = _gifts(book, run, slot)
            targets["stow"] = _loads(run, slot)
        actions += [f"{verb} {slot + 1} {each}" for verb in targets for each in targets[verb]]
    return actions


def decide(
    book: Book, run: Run, step: Step, seat: Seat, verb: str, slot: int, target: str
) -> events.RosterEvent:
    require(run.party.holders[slot] == seat, "not-your-vessel", own=_own_numbers(run, seat))
    if verb == "place":
        require(step.allows_placing, "not-placing")
        return _place(run, slot, target)

    require(step.allows_refits, "battle-under-way")
    if verb == "order":
        return _order(book, run, slot, target)
    return _give(book, run, slot, target) if verb == "give" else _stow(run, slot, target)


def _own_numbers(run: Run, seat: Seat) -> str:
    return ", ".join(str(slot + 1) for slot in run.party.slots_of(seat))


def _squares(run: Run, slot: int) -> list[str]:
    holders = run.party.holders
    closed = {
        vessel.square
        for other, vessel in enumerate(run.vessels)
        if other == slot or holders[other] != holders[slot]
    }
    return [grid.NAMES[square] for square in grid.HOME if square not in closed]


def _place(run: Run, slot: int, target: str) -> events.Placed:
    home = {"first": grid.NAMES[grid.HOME[0]], "last": grid.NAMES[grid.HOME[-1]]}
    require(target in grid.BY_NAME, "not-a-square", text=quoted(target), **home)

    square = grid.BY_NAME[target]
    require(square in grid.HOME, "not-your-side", square=target, **home)
    require(square != run.vessels[slot].square, "there-already", square=target)
    require(target in _squares(run, slot), "square-taken", square=target)
    return events.Placed(slot, square)


def _presets(book: Book, run: Run, slot: int) -> list[str]:
    return [preset.id for preset in book.presets(run.vessels[slot].kind)]


def _order(book: Book, run: Run, slot: int, target: str) -> events.Ordered:
    known = _presets(book, run, slot)
    require(known, "clay-takes-no-orders")
    require(target in known, "no-such-order", text=quoted(target), known=", ".join(known))
    return events.Ordered(slot, target)


def _has_a_free_hand(book: Book, run: Run, slot: int) -> bool:
    return len(run.vessels[slot].items) < book.numbers.vessels.most_items


def _would_change(worn: Relic | None, relic: Relic) -> bool:
    return worn != relic or satchel.fuses(worn, relic)


def _gifts(book: Book, run: Run, slot: int) -> list[str]:
    worn = run.vessels[slot].relic
    relics = [relic.token for relic in run.spares if _would_change(worn, relic)]
    items = run.stash if _has_a_free_hand(book, run, slot) else ()
    return list(dict.fromkeys([*relics, *items]))


def _give(book: Book, run: Run, slot: int, target: str) -> events.Refitted:
    vessel = run.vessels[slot]
    target = with_rank(target, [relic.token for relic in run.spares])
    if relic := next((relic for relic in run.spares if relic.token == target), None):
        require(_would_change(vessel.relic, relic), "top-rank")
        return satchel.relic_given(run, slot, relic)

    if target not in run.stash:
        known = ", ".join([*(relic.token for relic in run.spares), *run.stash])
        raise illegal("not-in-satchel", text=quoted(target), known=known or "—")

    require(_has_a_free_hand(book, run, slot), "hands-full", most=book.numbers.vessels.most_items)
    vessel = replace(vessel, items=(*vessel.items, target))
    return events.Refitted(slot, "given", target, vessel, run.spares, without(run.stash, [target]))


def _loads(run: Run, slot: int) -> list[str]:
    vessel = run.vessels[slot]
    relics = [vessel.relic.token] if vessel.relic and satchel.room(run) > 0 else []
    return list(dict.fromkeys([*relics, *vessel.items]))


def _stow(run: Run, slot: int, target: str) -> events.Refitted:
    vessel = run.vessels[slot]
    if (relic := vessel.relic) and target in (relic.token, relic.kind):
        require(relic.token in _loads(run, slot), "satchel-full", capacity=run.capacity)
        vessel = replace(vessel, relic=None, preset="")
        return events.Refitted(slot, "stowed", relic, vessel, (*run.spares, relic), run.stash)

    known = ", ".join([*([relic.token] if relic else []), *vessel.items])
    require(target in vessel.items, "not-on-vessel", text=quoted(target), known=known or "—")
    vessel = replace(vessel, items=without(vessel.items, [target]))
    return events.Refitted(slot, "stowed", target, vessel, run.spares, (*run.stash, target))
