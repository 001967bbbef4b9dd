"""The events of one action, with the run as they leave it."""

from dataclasses import dataclass, field

from domain.games.guild.book import Book
from domain.games.guild.events import GuildEvent
from domain.games.guild.run import Run
from domain.games.guild.state import State, evolve
from domain.randomness import Random


@dataclass
class Ledger:
    book: Book
    state: State
    events: list[GuildEvent] = field(default_factory=list)

    @property
    def run(self) -> Run:
        return self.state.run

    def add(self, *events: GuildEvent) -> None:
        for event in events:
            self.events.append(event)
            self.state = evolve(self.state, event)

    def dice(self, purpose: str) -> Random:
        """Keyed by the seed and the node alone, so that nothing a player does can re-roll it."""
        stop = self.run.trail[-1] if self.run.trail else ""
        return Random(f"{self.state.seed}/{self.run.act}/{stop}/{purpose}")
