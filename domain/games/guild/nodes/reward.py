"""One relic of three: after a won battle, and at the muster that stands in for the prologue.

The halt's `goods` are the relics, and at the muster its `count` is the picks made so far.
"""

from domain.games.guild import events, journey, satchel
from domain.games.guild.book import Book
from domain.games.guild.combat.units import total_bonus
from domain.games.guild.ledger import Ledger
from domain.games.guild.run import Change, Halt, Run
from domain.games.guild.scenes import goods
from domain.games.guild.shapes import Spoils
from domain.games.guild.steps import Choice, Sight, Step
from domain.scene import Column, Part, Text

RELICS_OFFERED = 3


def give_spoils(ledger: Ledger, spoils: Spoils) -> None:
    extra = total_bonus(ledger.book, ledger.run.banners).gold
    gold = ledger.dice("gold").between(*spoils.gold) * (100 + extra) // 100
    satchel.apply(ledger, Change(gold=gold))
    _offer(ledger, "reward", spoils, 0)


def muster(ledger: Ledger, picked: int = 0) -> None:
    numbers = ledger.book.numbers
    if picked < len(numbers.start.picks):
        _offer(ledger, "muster", numbers.spoils[numbers.start.picks[picked]], picked)
    else:
        journey.move_on(ledger)


def _offer(ledger: Ledger, step: str, spoils: Spoils, picked: int) -> None:
    dice = ledger.dice(f"relics-{picked}")
    relics = satchel.draw_relics(ledger.book, dice, RELICS_OFFERED, spoils.ranks)
    offered = tuple(Change(relic=relic) for relic in relics)
    ledger.add(events.Halted(Halt(step, count=picked, goods=offered)))


def _choices(book: Book, run: Run) -> list[Choice]:
    takes = [Choice(f"take {goods.token(good)}", good) for good in run.halt.goods]
    return [*takes, Choice("pass")]


def _take_reward(ledger: Ledger, choice: Choice) -> None:
    satchel.apply(ledger, choice.change)
    journey.move_on(ledger)


def _take_at_muster(ledger: Ledger, choice: Choice) -> None:
    satchel.apply(ledger, choice.change)
    muster(ledger, ledger.run.halt.count + 1)


def _reward_page(sight: Sight) -> Part:
    return Column((Text(sight.say("reward-text")), goods.menu(sight, "take")))


def _muster_page(sight: Sight) -> Part:
    picks = len(sight.book.numbers.start.picks)
    text = sight.say("muster-text", number=sight.run.halt.count + 1, picks=picks)
    return Column((Text(text), goods.menu(sight, "take")))


OFFERS = (
    Step("reward", _choices, _take_reward, _reward_page),
    Step("muster", _choices, _take_at_muster, _muster_page),
)
