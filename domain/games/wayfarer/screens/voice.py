"""Words for one viewer, from the catalogue and from the content."""

from collections.abc import Iterable
from dataclasses import dataclass

from domain.content import Words
from domain.games.wayfarer.environment.conditions import hazards_at
from domain.games.wayfarer.environment.model import Hazard
from domain.games.wayfarer.galaxy.routes import Route
from domain.games.wayfarer.state import State
from domain.games.wayfarer.turn import Deed
from domain.games.wayfarer.world import World
from domain.messages import Speaker


@dataclass(frozen=True, slots=True)
class Voice:
    world: World
    say: Speaker

    def name(self, thing: str) -> str:
        return self.world.name(thing, self.say.language)

    def title(self, tale: str) -> str:
        return self.world.title(tale, self.say.language)

    def read(self, words: Words) -> str:
        return words.said(self.say.language)

    def money(self, credits: int) -> str:
        return self.say("money", credits=credits)

    def gain(self, credits: int) -> str:
        return ("−" if credits < 0 else "+") + self.money(abs(credits))

    def way_to(self, routes: dict[str, Route], system: str) -> str:
        route = routes.get(system)
        way = self.say("jumps", jumps=len(route.stops)) if route else self.say("here")
        return f"{self.name(system)}, {way}"

    def hazards(self, state: State, system: str) -> list[str]:
        return [self.say(f"hazard-{hazard}") for hazard in hazards_at(state, system)]

    def listed(self, hazards: Iterable[Hazard]) -> str:
        return ", ".join(self.say(f"hazard-{hazard}") for hazard in hazards)

    def obstacles(self, deeds: Iterable[Deed]) -> dict[str, str]:
        """Why each action that cannot be taken cannot."""
        return {deed.action: self.say.tell(deed.obstacle) for deed in deeds if deed.obstacle}
