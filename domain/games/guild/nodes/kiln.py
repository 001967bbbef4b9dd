"""A wayside kiln with fuel for one firing: mend every crack, or raise one relic's rank."""

from domain.games.guild import events, journey, satchel
from domain.games.guild.book import Book
from domain.games.guild.ledger import Ledger
from domain.games.guild.run import Change, Halt, Run, Stop
from domain.games.guild.scenes import goods, wording
from domain.games.guild.shapes import TOP_RANK
from domain.games.guild.steps import Choice, Node, Sight, Step
from domain.scene import Column, Menu, MenuItem, Part, Text


def _enter(ledger: Ledger, stop: Stop) -> None:
    ledger.add(events.Halted(Halt("kiln")))


def _choices(book: Book, run: Run) -> list[Choice]:
    choices = [Choice("mend", Change(mended=run.cracked), "" if run.cracked else "no-cracks")]
    for slot, vessel in enumerate(run.vessels):
        if vessel.relic:
            obstacle = "top-rank" if vessel.relic.rank == TOP_RANK else ""
            choices.append(Choice(f"temper {slot + 1}", Change(tempered=(slot,)), obstacle))
    return [*choices, Choice("pass")]


def _fire(ledger: Ledger, choice: Choice) -> None:
    satchel.apply(ledger, choice.change)
    journey.move_on(ledger)


def _page(sight: Sight) -> Part:
    rows = [_row(sight, choice) for choice in sight.choices if choice.action != "pass"]
    return Column((Text(sight.say("kiln-text")), Menu(tuple(rows))))


def _row(sight: Sight, choice: Choice) -> MenuItem:
    book, run, say = sight.book, sight.run, sight.say
    note = say("kiln-cracks", count=sum(vessel.cracks for vessel in run.vessels))
    for slot in choice.change.tempered:
        note = say("kiln-rank", relic=wording.class_name(book, run.vessels[slot].relic, say))

    label = wording.action_text(book, choice.action, say)
    return goods.row(sight, choice, label, say(choice.obstacle) if choice.obstacle else note)


OFFERS = (Node("kiln", "warning", _enter), Step("kiln", _choices, _fire, _page, takes_hint=True))
