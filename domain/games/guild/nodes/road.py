"""Between nodes: the party picks the next stop on the map."""

from domain.games.guild import journey
from domain.games.guild.book import Book
from domain.games.guild.ledger import Ledger
from domain.games.guild.run import ROAD, Run
from domain.games.guild.scenes.chart import signpost
from domain.games.guild.steps import Choice, Step


def _choices(book: Book, run: Run) -> list[Choice]:
    return [Choice(f"go {stop}") for stop in run.ahead]


def _go(ledger: Ledger, choice: Choice) -> None:
    journey.enter(ledger, choice.action.removeprefix("go "))


OFFERS = (Step(ROAD, _choices, _go, signpost),)
