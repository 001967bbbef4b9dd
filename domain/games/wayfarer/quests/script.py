"""A quest or an encounter, once it has been read."""

from collections.abc import Mapping

from msgspec import Struct

from domain.content import Words
from domain.games.wayfarer.quests.terms import Condition, Effect

START = "start"


class Choice(Struct, frozen=True):
    """It leads `to` a node, or `otherwise` if its chance or its fight is lost.

    `when` is about the script's variables, and hides the choice. `needs` is about the ship, and
    only locks it; it includes whatever the choice spends.
    """

    label: Words
    to: str
    otherwise: str
    chance: int | None
    fight: str
    when: tuple[Condition, ...]
    needs: tuple[Condition, ...]
    effects: tuple[Effect, ...]

    @property
    def outcomes(self) -> tuple[str, ...]:
        return (self.to, self.otherwise) if self.chance or self.fight else (self.to,)

    def is_shown(self, variables: Mapping[str, int]) -> bool:
        return all(each.holds(variables.get(each.name, 0)) for each in self.when)


class Node(Struct, frozen=True):
    """`at` is an economy to fly to first. `ending` is the journal's last line."""

    text: Words
    at: str
    effects: tuple[Effect, ...]
    choices: tuple[Choice, ...]
    ending: Words | None


class Script(Struct, frozen=True):
    title: Words
    where: str
    needs: tuple[Condition, ...]
    weight: int
    retired: bool
    variables: tuple[str, ...]
    nodes: dict[str, Node]
