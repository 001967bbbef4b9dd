"""The events of one action, with the run as they leave it."""

from domain.games.guild.book import Book
from domain.games.guild.events import GuildEvent
from domain.games.guild.run import Run
from domain.games.guild.state import State, evolve
from domain.ledger import BaseLedger
from domain.randomness import Random


class Ledger(BaseLedger[State, GuildEvent]):
    def __init__(self, book: Book, state: State) -> None:
        super().__init__(state, evolve)
        self.book = book

    @property
    def run(self) -> Run:
        return self.state.run

    def dice(self, purpose: str) -> Random:
        """Keyed by the seed and the node alone, so that nothing a player does can re-roll it."""
        stop = self.run.trail[-1] if self.run.trail else ""
        return Random(f"{self.state.seed}/{self.run.act}/{stop}/{purpose}")
