"""A relic too many: the party leaves one behind, or passes on the newest."""

from domain.games.guild import satchel
from domain.games.guild.book import Book
from domain.games.guild.ledger import Ledger
from domain.games.guild.run import Change, Run
from domain.games.guild.scenes import goods
from domain.games.guild.steps import Choice, Sight, Step
from domain.scene import Column, Part, Text


def _choices(book: Book, run: Run) -> list[Choice]:
    drops = [
        Choice(f"drop {relic.token}", Change(lost_relic=relic))
        for relic in dict.fromkeys(run.spares)
    ]
    return [*drops, Choice("pass", Change(lost_relic=run.spares[-1]))]


def _drop(ledger: Ledger, choice: Choice) -> None:
    satchel.apply(ledger, choice.change)


def _page(sight: Sight) -> Part:
    text = Text(sight.say("overflow-text", capacity=sight.run.capacity))
    return Column((text, goods.menu(sight, "drop")))


STEP = Step("overflow", _choices, _drop, _page)
OFFERS = (STEP,)
