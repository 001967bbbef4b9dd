"""All the content files as one book."""

from dataclasses import dataclass

from domain.games.synthesis.book.looks import Drawing, Figure, Flourish
from domain.games.synthesis.book.nature import Species
from domain.games.synthesis.book.runs import Bonus, Errand, Lore, Numbers, Plague, School
from domain.games.synthesis.chemistry.matter import Chemistry
from domain.games.synthesis.chemistry.routes import Routes


@dataclass(frozen=True, eq=False, kw_only=True)
class Book:
    numbers: Numbers
    chemistry: Chemistry
    routes: Routes
    species: dict[str, Species]
    schools: dict[str, School]
    bonuses: dict[str, Bonus]
    plagues: dict[str, Plague]
    errands: dict[str, Errand]
    lore: dict[str, Lore]
    tiles: dict[str, Figure]
    sprites: dict[str, Figure]
    drawings: dict[str, Drawing]
    effects: dict[str, Flourish]
