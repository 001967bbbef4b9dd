"""The shapes of the content files on chemistry."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta

from domain.content import Id, Line, Positive, Section, Words

Colour: TypeAlias = Annotated[str, Meta(pattern=r"^#[0-9a-fA-F]{6}\Z")]
MatterState: TypeAlias = Literal["solid", "liquid", "gas"]
Family: TypeAlias = Literal["metal", "metalloid", "nonmetal", "halogen", "noble"]

# Everybody carries a flint for the spark. The rest must be near: `pressure` is heat as well.
Need: TypeAlias = Literal["nothing", "spark", "heat", "pressure", "current", "life"]

Taken: TypeAlias = Literal["heal", "purge", "ward", "haste", "breath", "edge"]
Thrown: TypeAlias = Literal[
    "acid", "base", "blast", "fire", "poison", "weight", "alkali", "daze", "nourish"
]


class Compound(Section, frozen=True):
    formula: Line
    name: Words
    state: MatterState
    effect: tuple[Taken | Thrown, Positive]


class Element(Compound, frozen=True):
    number: Positive
    mass: Annotated[float, Meta(ge=1, le=300)]
    family: Family
    colour: Colour
    fact: Words


class WrittenReaction(Section, frozen=True):
    id: Id
    equation: Line
    needs: Need
    science: Words
    catalyst: str = ""
