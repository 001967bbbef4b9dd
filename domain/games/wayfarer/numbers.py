"""The shape of wayfarer.toml."""

from collections.abc import Iterable, Iterator

from domain.content import Percent, Section
from domain.games.wayfarer.combat.model import CombatNumbers, Foe
from domain.games.wayfarer.economy.model import BankNumbers, Good, MarketNumbers, NewsKind
from domain.games.wayfarer.entries import Count, Entry, current
from domain.games.wayfarer.environment.model import EnvironmentNumbers
from domain.games.wayfarer.galaxy.model import COLUMNS, ROWS, Economy, Government
from domain.games.wayfarer.quests.model import ContractNumbers
from domain.games.wayfarer.ship.model import Gear, Hull, YardNumbers


class Rank(Entry, frozen=True):
    capital: Count
    reputation: Count
    loan: Count


class EncounterNumbers(Section, frozen=True):
    percent: Percent
    per_danger: Percent


class Numbers(Section, frozen=True):
    starting_credits: Count
    yard: YardNumbers
    market: MarketNumbers
    bank: BankNumbers
    contracts: ContractNumbers
    encounters: EncounterNumbers
    combat: CombatNumbers
    environment: EnvironmentNumbers

    goods: tuple[Good, ...]
    economies: tuple[Economy, ...]
    factions: tuple[Entry, ...]
    governments: tuple[Government, ...]
    news: tuple[NewsKind, ...]
    hulls: tuple[Hull, ...]
    gear: tuple[Gear, ...]
    foes: tuple[Foe, ...]
    ranks: tuple[Rank, ...]
    parcels: tuple[Entry, ...]
    travellers: tuple[Entry, ...]
    stations: tuple[Entry, ...]
    planets: tuple[Entry, ...]
    stars: tuple[Entry, ...]

    def __post_init__(self) -> None:
        seen = set()
        for name, entries in self.lists():
            least = COLUMNS * ROWS if name == "stars" else 1
            if len(current(entries)) < least:
                raise ValueError(f"`{name}` needs at least {least} that are not retired")
            for entry in entries:
                if entry.id in seen:
                    raise ValueError(f"`{name}` has the id {entry.id!r}, which is taken")
                seen.add(entry.id)

        if not any(foe.bounty for foe in current(self.foes)):
            raise ValueError("`foes` needs one with a `bounty`")
        self._check_references()

    def lists(self) -> Iterator[tuple[str, tuple[Entry, ...]]]:
        for name in self.__struct_fields__:
            if isinstance(entries := getattr(self, name), tuple):
                yield name, entries

    def _check_references(self) -> None:
        mining = self.environment.mining
        _require_known("environment.mining", (mining.good, mining.rare_good), self.goods)

        for economy in self.economies:
            _require_known(f"economies.{economy.id}", economy.makes + economy.wants, self.goods)
        for government in self.governments:
            _require_known(f"governments.{government.id}", government.bans, self.goods)
            _require_known(f"governments.{government.id}", [government.faction], self.factions)
        for kind in self.news:
            _require_known(f"news.{kind.id}", kind.prices, self.goods)
        for foe in self.foes:
            _require_known(f"foes.{foe.id}", foe.loot, self.goods)
            _require_known(f"foes.{foe.id}", foe.standing, self.factions)


def _require_known(place: str, names: Iterable[str], entries: Iterable[Entry]) -> None:
    for name in set(names) - {entry.id for entry in entries}:
        raise ValueError(f"`{place}` names {name!r}, which does not exist")
